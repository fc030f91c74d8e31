//! The shapes that have been read so far. Every arm shares them, and they are read again when they are edited.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use godot::builtin::RustCallable;
use godot::classes::{PhysicsServer3D, Shape3D, VisualInstance3D};
use godot::prelude::*;

use super::shape::Shape;

/// GodotPhysics copies a mesh to show it, so one that must be polled is read at this many faces an update.
const FACES_POLLED_PER_UPDATE: usize = 512;

/// Where a shape comes from, which decides how an edit is noticed.
pub enum Source {
    Resource(Gd<Shape3D>),
    /// A CSG node makes a new mesh whenever it changes its shape.
    Csg(Gd<VisualInstance3D>),
    /// A GridMap's shape, or one made on the server, gives no sign and is polled.
    Unknown,
}

enum Watch {
    Signal { resource: InstanceId, callable: Callable, edited: EditFlag },
    Csg { node: Gd<VisualInstance3D>, mesh: Cell<Rid> },
    Poll { due: Cell<u64> },
}

pub struct Entry {
    pub rid: Rid,
    shape: RefCell<Option<Rc<Shape>>>,
    watch: Watch,
}

impl Entry {
    fn new(rid: Rid, source: Source) -> Self {
        let watch = match source {
            Source::Resource(mut resource) => {
                let edited = EditFlag(Arc::new(AtomicBool::new(true)));
                let callable = Callable::from_custom(edited.clone());
                resource.connect("changed", &callable);
                Watch::Signal { resource: resource.instance_id(), callable, edited }
            }
            Source::Csg(node) => Watch::Csg { node, mesh: Cell::new(Rid::Invalid) },
            Source::Unknown => Watch::Poll { due: Cell::new(0) },
        };
        Self { rid, shape: RefCell::new(None), watch }
    }

    /// The shape as it is now. Call this only while a body has it, which proves that it exists.
    pub fn current(&self, server: &PhysicsServer3D, update: u64) -> Option<Rc<Shape>> {
        let may_have_changed = match &self.watch {
            Watch::Signal { edited, .. } => edited.0.swap(false, Ordering::Relaxed),
            Watch::Csg { node, mesh } => node.is_instance_valid() && mesh.replace(node.get_base()) != mesh.get(),
            Watch::Poll { due } => due.get() <= update,
        };
        let mut shape = self.shape.borrow_mut();
        if may_have_changed {
            let (kind, data) = (server.shape_get_type(self.rid), server.shape_get_data(self.rid));
            if !shape.as_ref().is_some_and(|shape| shape.matches(kind, &data)) {
                *shape = Shape::new(kind, &data).map(Rc::new);
            }
            if let Watch::Poll { due } = &self.watch {
                let faces = shape.as_ref().map_or(0, |shape| shape.face_count());
                due.set(update + 1 + (faces / FACES_POLLED_PER_UPDATE) as u64);
            }
        }
        shape.clone()
    }

    fn is_known_to_exist(&self) -> bool {
        match &self.watch {
            Watch::Signal { resource, .. } => resource.lookup_validity(),
            Watch::Csg { node, .. } => node.is_instance_valid(),
            Watch::Poll { .. } => false,
        }
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        if let Watch::Signal { resource, callable, .. } = &self.watch
            && let Ok(mut resource) = Gd::<Shape3D>::try_from_instance_id(*resource)
        {
            resource.disconnect("changed", callable);
        }
    }
}

#[derive(Default)]
pub struct Library {
    entries: RefCell<HashMap<Rid, Rc<Entry>>>,
    updates: Cell<u64>,
}

impl Library {
    /// It lives as long as some arm does, so nothing of Godot's is left when the engine shuts down.
    pub fn shared() -> Rc<Self> {
        thread_local!(static SHARED: RefCell<Weak<Library>> = const { RefCell::new(Weak::new()) });
        SHARED.with_borrow_mut(|shared| {
            let library = shared.upgrade().unwrap_or_default();
            *shared = Rc::downgrade(&library);
            library
        })
    }

    /// Numbers an update, so that a shape with many users is polled once in it.
    pub fn next_update(&self) -> u64 {
        self.updates.update(|count| count + 1);
        self.updates.get()
    }

    pub fn entry(&self, rid: Rid, source: Source) -> Rc<Entry> {
        let mut entries = self.entries.borrow_mut();
        entries.entry(rid).or_insert_with(|| Rc::new(Entry::new(rid, source))).clone()
    }

    /// Frees the shapes that no arm is near, unless they could be met again.
    pub fn tidy(&self) {
        self.entries.borrow_mut().retain(|_, entry| Rc::strong_count(entry) > 1 || entry.is_known_to_exist());
    }
}

/// Raised by a shape's `changed` signal, from whichever thread edits it.
#[derive(Clone)]
struct EditFlag(Arc<AtomicBool>);

impl RustCallable for EditFlag {
    fn invoke(&mut self, _: &[&Variant]) -> Variant {
        self.0.store(true, Ordering::Relaxed);
        Variant::nil()
    }
}

impl PartialEq for EditFlag {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Hash for EditFlag {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Display for EditFlag {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("NearfaceArm3D.shape_edited")
    }
}
