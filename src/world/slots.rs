//! Things that are named by handles which never come back.

use crate::error::Error;

/// The low half of a handle is a place. The high half is odd for shapes and even for instances, and grows each time
/// that the place is used again.
pub(super) struct Slots<T> {
    places: Vec<(u32, Option<T>)>,
    /// It always has room for every place, so removing needs no memory.
    vacant: Vec<u32>,
    first_generation: u32,
}

impl<T> Slots<T> {
    pub const fn new(first_generation: u32) -> Self {
        Self { places: Vec::new(), vacant: Vec::new(), first_generation }
    }

    /// Finds room for one more, and returns the handle that the next `insert` will use.
    pub fn reserve(&mut self) -> Result<u64, Error> {
        if self.vacant.is_empty() {
            Error::WorldTooLarge.unless(self.places.len() < 1 << 30)?;
            self.places.try_reserve(1).or(Err(Error::OutOfMemory))?;
            self.vacant.try_reserve(self.places.len() + 1).or(Err(Error::OutOfMemory))?;
            self.vacant.push(self.places.len() as u32);
            self.places.push((self.first_generation, None));
        }
        Ok(self.handle_at(self.vacant[self.vacant.len() - 1]))
    }

    pub fn handle_at(&self, place: u32) -> u64 {
        u64::from(self.places[place as usize].0) << 32 | u64::from(place)
    }

    /// Returns the item's place.
    pub fn insert(&mut self, item: T) -> u32 {
        let place = self.vacant.pop().expect("a place that was reserved");
        self.places[place as usize].1 = Some(item);
        place
    }

    pub fn place_of(&self, handle: u64) -> Result<u32, Error> {
        match self.places.get(handle as u32 as usize) {
            Some((generation, Some(_))) if u64::from(*generation) == handle >> 32 => Ok(handle as u32),
            _ => Err(Error::StaleHandle),
        }
    }

    pub fn remove(&mut self, place: u32) {
        let (generation, item) = &mut self.places[place as usize];
        *item = None;
        if let Some(next) = generation.checked_add(2) {
            *generation = next;
            self.vacant.push(place);
        }
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.places.iter_mut().filter_map(|(_, item)| item.as_mut())
    }
}

impl<T> std::ops::Index<u32> for Slots<T> {
    type Output = T;

    fn index(&self, place: u32) -> &T {
        self.places[place as usize].1.as_ref().expect("a place in use")
    }
}

impl<T> std::ops::IndexMut<u32> for Slots<T> {
    fn index_mut(&mut self, place: u32) -> &mut T {
        self.places[place as usize].1.as_mut().expect("a place in use")
    }
}

/// An empty vector with room for `count` items, or an error where `with_capacity` would abort.
pub(crate) fn room_for<T>(count: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).or(Err(Error::OutOfMemory))?;
    Ok(items)
}

/// Finds out whether `bytes` can be allocated now, for code that would abort otherwise.
pub(super) fn find_room(bytes: usize) -> Result<(), Error> {
    room_for::<u8>(bytes).map(|room| drop(std::hint::black_box(room)))
}
