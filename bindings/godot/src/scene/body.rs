//! One body's instances in the core's world, kept as the body is.

use glam::{DAffine3, DVec3};
use godot::builtin::math::ApproxEq;
use godot::classes::CollisionShape3D;
use godot::prelude::*;
use nearface::{Instance, World};
use rustc_hash::FxHashMap;

use super::library::Library;
use super::moment::Moment;
use super::shape::{Geometry, ROUNDING};
use super::source::{Kind, NodeShape, Part, Source};
use crate::convert::{is_in_range, to_affine};

/// A body with more shapes than this is crowded: only those that are near are checked on every update.
const FEW_SHAPES: usize = 32;
/// The same for a GridMap's octant or an addon's body, whose shapes are seldom edited in place.
const FEW_SHAPES_WITHOUT_NODES: usize = 4;
/// How many of a crowded body's other shapes are checked as well.
const SHAPES_PATROLLED: usize = 2;
/// GodotPhysics finds a new or edited shape only after its next step.
const TICKS_TO_SETTLE: u64 = 2;

/// The core's world, and what is needed to find the way back from it.
#[derive(Default)]
pub struct Store {
    pub world: World,
    pub library: Library,
    /// Each instance's body, and the number of its shape there.
    pub owners: FxHashMap<nearface::InstanceId, (Rid, usize)>,
}

struct Slot {
    part: Part,
    /// `None` until it is read.
    geometry: Option<Geometry>,
    instance: Option<nearface::InstanceId>,
    holder: Option<Gd<CollisionShape3D>>,
    is_off_on_node: bool,
    is_off_on_server: bool,
    /// The tick on which it last changed.
    since: u64,
}

impl Slot {
    /// Terrain addons put the shapes that they do not need at the largest number, and give them no data.
    fn is_parked(part: &Part) -> bool {
        !is_in_range(part.1.origin)
    }

    fn is_as_its_holder_says(&self) -> bool {
        self.holder.as_ref().is_none_or(|holder| {
            holder.is_instance_valid()
                && holder.is_disabled() == self.is_off_on_node
                && holder.get_transform().approx_eq(&self.part.1)
        })
    }

    fn release(self, store: &mut Store) {
        if let Some(instance) = self.instance {
            store.owners.remove(&instance);
            store.world.remove_instance(instance).expect("an instance is removed only by its slot");
        }
        if !Self::is_parked(&self.part) {
            store.library.release(self.part.0, &mut store.world);
        }
    }
}

pub struct Body {
    pub source: Source,
    pose: Transform3D,
    layers: u64,
    is_hidden: bool,
    slots: Vec<Slot>,
    /// How many of the first slots the node knows of. `None` until the body is read.
    on_node: Option<usize>,
    patrol: usize,
    /// Whether some shape could not be read.
    pub has_gap: bool,
}

impl Body {
    pub fn new(source: Source) -> Self {
        let (pose, slots) = (Transform3D::IDENTITY, Vec::new());
        Self { source, pose, layers: 0, is_hidden: false, slots, on_node: None, patrol: 0, has_gap: false }
    }

    pub fn is_on(&self, layers: u64) -> bool {
        self.layers & layers != 0
    }

    pub fn has_left(&self) -> bool {
        self.source.has_left(self.pose)
    }

    /// Whether checking its near shapes can miss one that has come near.
    pub fn needs_watching(&self) -> bool {
        let is_blank = |slot: &Slot| slot.geometry.is_some_and(|geometry| geometry.shape.is_none());
        !self.source.is_mesh()
            && (self.is_crowded() || (matches!(self.source.kind, Kind::Server) && self.slots.iter().any(is_blank)))
    }

    /// Makes the next refresh list all its shapes again.
    pub fn distrust(&mut self) {
        self.on_node = None;
    }

    pub fn release(self, store: &mut Store) {
        self.slots.into_iter().for_each(|slot| slot.release(store));
    }

    pub fn set_hidden(&mut self, is_hidden: bool, store: &mut Store) {
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            (0..self.slots.len()).for_each(|index| self.place(index, store));
        }
    }

    /// Reads the body as it is now, with the shapes that have these numbers at least. Returns false if it is gone.
    pub fn refresh(&mut self, near: &[usize], store: &mut Store, moment: &mut Moment) -> bool {
        let Some(standing) = self.source.standing((self.pose, self.layers), moment) else { return false };
        let has_moved = standing != (self.pose, self.layers);
        (self.pose, self.layers) = standing;

        let count = self.slots.len();
        let (near, others) = if self.is_crowded() { (near, SHAPES_PATROLLED) } else { (&[][..], count) };
        self.patrol = self.patrol.wrapping_add(others);
        let patrol = self.patrol;
        let checked = near
            .iter()
            .copied()
            .filter(|&index| index < count)
            .chain((0..others).map(|at| patrol.wrapping_add(at) % count));
        let is_as_listed = self.on_node.is_some()
            && if moment.is_synced || self.source.is_mesh() {
                self.source.part_count(moment) == count && checked.clone().all(|index| self.holds(index, moment))
            } else if self.is_crowded() {
                checked.clone().all(|index| self.slots[index].is_as_its_holder_says())
            } else {
                self.is_as_its_node_says()
            };
        if is_as_listed {
            checked.for_each(|index| self.read(index, store, moment));
        } else {
            self.list_shapes(store, moment);
        }
        if has_moved {
            (0..self.slots.len()).for_each(|index| self.place(index, store));
        }
        true
    }

    /// The engine has met this shape.
    pub fn confirm(&mut self, index: usize, store: &mut Store) {
        let Some(slot) = self.slots.get(index) else { return };
        store.library.doubt(slot.part.0);
        if slot.is_off_on_node && slot.holder.is_none() {
            self.distrust();
        }
        self.set_off_on_server(index, false, store);
    }

    pub fn set_off_on_server(&mut self, index: usize, is_off: bool, store: &mut Store) {
        if std::mem::replace(&mut self.slots[index].is_off_on_server, is_off) != is_off {
            self.place(index, store);
        }
    }

    /// `None` if the engine need not be asked whether this shape is disabled, or its silence would prove nothing.
    pub fn is_off_on_server(&self, index: usize, moment: &Moment) -> Option<bool> {
        let slot = self.slots.get(index).filter(|slot| !slot.is_off_on_node && self.layers != 0)?;
        let has_settled = moment.tick >= slot.since + TICKS_TO_SETTLE;
        (has_settled && matches!(self.source.kind, Kind::Server | Kind::Body(_))).then_some(slot.is_off_on_server)
    }

    /// A point on the shape where the engine has it, and a step off its surface.
    pub fn probe(&self, index: usize, moment: &mut Moment) -> Option<(DVec3, DVec3)> {
        let (slot, pose) = (&self.slots[index], moment.server.body_get_direct_state(self.source.rid)?.get_transform());
        let (point, step) = slot.geometry.filter(|geometry| geometry.is_whole)?.probe;
        let drawn = self.pose * slot.part.1;
        // The engines reshape what is stretched or mirrored, and trail what moves.
        let is_as_drawn = pose.approx_eq(&self.pose) && is_conformal(self.pose.basis) && is_conformal(drawn.basis);
        let drawn = to_affine(drawn);
        (is_as_drawn || matches!(self.source.kind, Kind::Server)).then(|| {
            let pose = if is_as_drawn { drawn } else { to_affine(pose * slot.part.1) };
            let (point, step) = (pose.transform_point3(point), pose.transform_vector3(step));
            (point, step.clamp_length_min(point.length() * ROUNDING))
        })
    }

    fn is_crowded(&self) -> bool {
        self.slots.len()
            > if matches!(self.source.kind, Kind::Grid(_) | Kind::Server) {
                FEW_SHAPES_WITHOUT_NODES
            } else {
                FEW_SHAPES
            }
    }

    fn holds(&self, index: usize, moment: &Moment) -> bool {
        let slot = &self.slots[index];
        let is_off = match (&self.source.kind, &slot.holder) {
            (_, Some(holder)) if !holder.is_instance_valid() => return false,
            (_, Some(holder)) if self.is_crowded() => holder.is_disabled(),
            // Godot finds an owner by going through them all.
            (Kind::Body(node), _) if !self.is_crowded() && Some(index) < self.on_node => {
                node.is_shape_owner_disabled(node.shape_find_owner(index as i32))
            }
            _ => slot.is_off_on_node,
        };
        is_off == slot.is_off_on_node && self.source.part(index, moment) == slot.part
    }

    fn is_as_its_node_says(&self) -> bool {
        let shapes = self.source.node_shapes();
        let agrees = |(shape, slot): (&NodeShape, &Slot)| {
            (shape.resource.get_rid(), shape.is_disabled) == (slot.part.0, slot.is_off_on_node)
                && shape.transform.approx_eq(&slot.part.1)
        };
        Some(shapes.len()) == self.on_node && shapes.iter().zip(&self.slots).all(agrees)
    }

    /// Keeps the slots at either end that are unchanged, so that felling one tree does not plant a forest again.
    fn list_shapes(&mut self, store: &mut Store, moment: &Moment) {
        let parts: Vec<Part> =
            (0..self.source.part_count(moment)).map(|index| self.source.part(index, moment)).collect();
        let on_node = self.source.node_shapes();
        let is_same = |(slot, part): &(&Slot, &Part)| slot.part == **part;
        let head = self.slots.iter().zip(&parts).take_while(is_same).count();
        let tail = self.slots[head..].iter().rev().zip(parts[head..].iter().rev()).take_while(is_same).count();
        let new = (head..parts.len() - tail).map(|index| {
            let part = parts[index];
            if !Slot::is_parked(&part) {
                store.library.acquire(part.0, || self.source.origin_of(part.0, on_node.get(index)));
            }
            Slot {
                part,
                geometry: None,
                instance: None,
                holder: None,
                is_off_on_node: false,
                is_off_on_server: false,
                since: moment.tick,
            }
        });
        let new: Vec<Slot> = new.collect();
        let old: Vec<Slot> = self.slots.splice(head..self.slots.len() - tail, new).collect();
        old.into_iter().for_each(|slot| slot.release(store));
        self.on_node = Some(on_node.len());
        for index in 0..self.slots.len() {
            let slot = &mut self.slots[index];
            slot.holder = on_node.get(index).and_then(|shape| shape.holder.clone());
            let is_off = on_node.get(index).is_some_and(|shape| shape.is_disabled);
            if std::mem::replace(&mut slot.is_off_on_node, is_off) != is_off {
                (slot.geometry, slot.is_off_on_server) = (None, false);
            }
            if let Some(instance) = slot.instance {
                store.owners.insert(instance, (self.source.rid, index));
            }
            self.read(index, store, moment);
        }
        self.has_gap = self.find_gap();
    }

    fn read(&mut self, index: usize, store: &mut Store, moment: &Moment) {
        let slot = &mut self.slots[index];
        if Slot::is_parked(&slot.part) {
            return;
        }
        let geometry = store.library.current(slot.part.0, &mut store.world, moment);
        let before = slot.geometry.replace(geometry);
        if before != Some(geometry) {
            (slot.since, slot.is_off_on_server) = (moment.tick, slot.is_off_on_server && before.is_some());
            self.place(index, store);
            if before.is_some_and(|before| before.is_whole != geometry.is_whole) {
                self.has_gap = self.find_gap();
            }
        }
    }

    fn find_gap(&self) -> bool {
        self.slots.iter().any(|slot| !slot.is_off_on_node && slot.geometry.is_some_and(|geometry| !geometry.is_whole))
    }

    /// A shape that is off keeps its instance, on no layer, so that it is still checked while it is near.
    fn place(&mut self, index: usize, store: &mut Store) {
        let slot = &mut self.slots[index];
        let is_off = self.is_hidden || slot.is_off_on_node || slot.is_off_on_server;
        let geometry = slot.geometry.unwrap_or(Geometry::EMPTY);
        let transform: DAffine3 = to_affine(self.pose) * to_affine(slot.part.1) * geometry.fit;
        let placed = geometry.shape.and_then(|shape| {
            let mut instance = Instance::new(shape);
            (instance.transform, instance.collider) = (transform, self.source.collider);
            instance.layers = if is_off { 0 } else { self.layers };
            // The world refuses a pose that has no volume, which has nothing to see inside of.
            match slot.instance {
                Some(id) => store.world.set_instance(id, &instance).ok().map(|()| id),
                None => store.world.add_instance(&instance).ok(),
            }
        });
        match (std::mem::replace(&mut slot.instance, placed), placed) {
            (None, Some(id)) => drop(store.owners.insert(id, (self.source.rid, index))),
            (Some(id), None) => {
                store.owners.remove(&id);
                store.world.remove_instance(id).expect("an instance is removed only by its slot");
            }
            _ => {}
        }
    }
}

fn is_conformal(basis: Basis) -> bool {
    let scale = basis.col_a().length();
    basis.determinant() > 0.0 && (basis.transposed() * basis * (scale * scale).recip()).approx_eq(&Basis::IDENTITY)
}
