//! A copy of one Godot world in the core's, shared by every arm in it.
//!
//! Nodes are copied as they enter the tree. Godot gives no sign when one moves, so those near an arm are read on every
//! update, and the rest in turn.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use glam::DVec3;
use godot::classes::{Engine, GridMap, PhysicsServer3D};
use godot::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::body::{Body, Store};
use super::inbox::{Inbox, News};
use super::moment::{Moment, physics_has_own_thread};
use super::source::{GROUPS, Kind, Source};

/// How many bodies, wherever they are, are checked for a move on each update.
const BODIES_PATROLLED: usize = 16;

/// Bodies, each with the numbers of some of its shapes.
pub type Listing = Vec<(Rid, Vec<usize>)>;

pub struct Mirror {
    pub store: Store,
    pub moment: Moment,
    pub bodies: FxHashMap<Rid, Body>,
    /// The layers of the groups that have members.
    pub group_layers: u64,
    /// Whether the world has bodies that only a query can find. `None` until the first query.
    pub has_unlisted_bodies: Option<bool>,
    /// The last tick on which a GridMap entered the tree.
    pub grid_tick: Option<u64>,
    tree: Gd<SceneTree>,
    engine: Gd<Engine>,
    is_threaded: bool,
    arrivals: Inbox,
    groups: [(StringName, FxHashSet<InstanceId>); 2],
    /// Those that are still to be checked in this round.
    patrol: Vec<Rid>,
    is_all_due: bool,
    hidden: Vec<Rid>,
    warned: FxHashSet<Rid>,
}

impl Mirror {
    /// It lives as long as some arm does, so nothing of Godot's is left when the engine shuts down.
    pub fn shared(tree: Gd<SceneTree>, space: Rid) -> Rc<RefCell<Self>> {
        thread_local!(static SHARED: RefCell<FxHashMap<Rid, Weak<RefCell<Mirror>>>> = RefCell::default());
        SHARED.with_borrow_mut(|shared| {
            shared.retain(|_, mirror| mirror.strong_count() > 0);
            let mirror = shared.get(&space).and_then(Weak::upgrade);
            let mirror = mirror.unwrap_or_else(|| Rc::new(RefCell::new(Self::new(tree, space))));
            shared.insert(space, Rc::downgrade(&mirror));
            mirror
        })
    }

    fn new(tree: Gd<SceneTree>, space: Rid) -> Self {
        let server = PhysicsServer3D::singleton();
        Self {
            store: Store::default(),
            moment: Moment { server, space, update: 0, tick: 0, is_synced: false, interpolates: false },
            bodies: FxHashMap::default(),
            group_layers: 0,
            has_unlisted_bodies: None,
            grid_tick: None,
            arrivals: Inbox::new(tree.clone().upcast(), "node_added"),
            tree,
            engine: Engine::singleton(),
            is_threaded: physics_has_own_thread(),
            groups: GROUPS.map(|(name, _)| (name.into(), FxHashSet::default())),
            patrol: Vec::new(),
            is_all_due: false,
            hidden: Vec::new(),
            warned: FxHashSet::default(),
        }
    }

    /// Starts an update for an arm that leaves out these bodies.
    pub fn catch_up(&mut self, ignored: &[Rid], is_synced: bool, interpolates: bool) {
        let moment = &mut self.moment;
        (moment.update, moment.tick) = (moment.update + 1, self.engine.get_physics_frames());
        (moment.is_synced, moment.interpolates) = (is_synced, interpolates);
        if is_synced && self.is_threaded {
            // Any getter makes a physics thread do what it has been sent. Until then, queries find bodies that are freed.
            moment.server.space_is_active(moment.space);
        }
        if self.hidden != ignored {
            for rid in self.hidden.iter().chain(ignored) {
                if let Some(body) = self.bodies.get_mut(rid) {
                    body.set_hidden(ignored.contains(rid), &mut self.store);
                }
            }
            ignored.clone_into(&mut self.hidden);
        }
        self.admit_arrivals();
        self.admit_new_group_members();
        self.patrol();
    }

    /// The next update checks every node for a move.
    pub fn patrol_all(&mut self) {
        self.is_all_due = true;
    }

    pub fn is_hidden(&self, rid: Rid) -> bool {
        self.hidden.contains(&rid)
    }

    pub fn is_paused(&self) -> bool {
        self.tree.is_paused()
    }

    /// Those that are not hidden and whose bounds touch a box, in order of their RIDs.
    pub fn list_near(&self, center: DVec3, half_extents: DVec3) -> Listing {
        let mut shapes = Vec::new();
        self.store.world.near(center, half_extents, &mut |instance| shapes.extend(self.store.owners.get(&instance)));
        shapes.sort_unstable();
        let bodies = shapes.chunk_by(|a: &(Rid, usize), b| a.0 == b.0).filter(|shapes| !self.is_hidden(shapes[0].0));
        bodies.map(|shapes| (shapes[0].0, shapes.iter().map(|shape| shape.1).collect())).collect()
    }

    pub fn refresh(&mut self, rid: Rid, shapes: &[usize]) {
        let Some(body) = self.bodies.get_mut(&rid) else { return };
        if !body.refresh(shapes, &mut self.store, &mut self.moment) {
            self.forget(rid);
        }
    }

    /// The engine has met this shape of this body.
    pub fn admit_found(&mut self, rid: Rid, collider: u64, shape: usize) {
        if !self.bodies.contains_key(&rid) {
            self.insert(Source::of_body(rid, collider));
        }
        if let Some(body) = self.bodies.get_mut(&rid) {
            body.confirm(shape, &mut self.store);
        }
        self.refresh(rid, &[shape]);
    }

    /// Whether this body is on these layers and could not all be read. The first time, that is said aloud.
    pub fn report_gap(&mut self, rid: Rid, layers: u64) -> bool {
        let Some(body) = self.bodies.get(&rid).filter(|body| body.has_gap && body.is_on(layers)) else { return false };
        if self.warned.insert(rid) {
            godot_warn!(
                "NearfaceArm3D cannot read a shape of {}: its kind is unknown, or its numbers are not finite. The status is \
                 STATUS_APPROXIMATE while the camera is near it.",
                body.source.name()
            );
        }
        true
    }

    fn insert(&mut self, source: Source) {
        if matches!(source.kind, Kind::Server | Kind::Grid(_) | Kind::Soft(_)) {
            self.has_unlisted_bodies = Some(true);
        }
        let (rid, mut body) = (source.rid, Body::new(source));
        body.set_hidden(self.is_hidden(rid), &mut self.store);
        self.bodies.insert(rid, body);
    }

    fn forget(&mut self, rid: Rid) {
        if let Some(body) = self.bodies.remove(&rid) {
            body.release(&mut self.store);
        }
        self.warned.remove(&rid);
    }

    fn admit_arrivals(&mut self) {
        let nodes = match self.arrivals.take() {
            News::Nothing => return,
            News::Heard(ids) => ids.into_iter().filter_map(|id| Gd::try_from_instance_id(id).ok()).collect(),
            News::Unknown => self.tree.get_root().map_or_else(Vec::new, |root| at_and_below(root.upcast())),
        };
        self.admit(nodes);
    }

    /// Godot gives no sign when a node joins a group, but it does count them.
    fn admit_new_group_members(&mut self) {
        self.group_layers = 0;
        for (index, (_, layer)) in GROUPS.into_iter().enumerate() {
            let (name, known) = &mut self.groups[index];
            let count = self.tree.get_node_count_in_group(&*name) as usize;
            self.group_layers |= if count > 0 { layer } else { 0 };
            if count != known.len() {
                let members: Vec<_> = self.tree.get_nodes_in_group(&*name).iter_shared().collect();
                let before = std::mem::replace(known, members.iter().map(Gd::instance_id).collect());
                let new = members.into_iter().filter(|member| !before.contains(&member.instance_id()));
                self.admit(new.flat_map(at_and_below).collect());
            }
        }
    }

    fn admit(&mut self, nodes: Vec<Gd<Node3D>>) {
        let has_groups = self.groups.iter().any(|(name, _)| self.tree.has_group(name));
        let mut seen = FxHashSet::default();
        for node in nodes.into_iter().filter(|node| node.is_inside_tree()) {
            if node.clone().try_cast::<GridMap>().is_ok() {
                (self.has_unlisted_bodies, self.grid_tick) = (Some(true), Some(self.moment.tick));
            }
            let source = Source::of_collider(&node).or_else(|| has_groups.then(|| Source::of_grouped_mesh(&node))?);
            let Some(source) = source.filter(|source| seen.insert(source.rid)) else { continue };
            let rid = source.rid;
            if node.get_world_3d().is_none_or(|world| world.get_space() != self.moment.space) {
                self.forget(rid);
                continue;
            }
            match self.bodies.get_mut(&rid) {
                Some(body) => body.distrust(),
                None => self.insert(source),
            }
            self.refresh(rid, &[]);
        }
    }

    fn patrol(&mut self) {
        if std::mem::take(&mut self.is_all_due) {
            let moved = self.bodies.iter().filter(|(_, body)| body.has_left()).map(|(rid, _)| *rid);
            moved.collect::<Vec<_>>().into_iter().for_each(|rid| self.refresh(rid, &[]));
        }
        if self.patrol.is_empty() {
            self.patrol.extend(self.bodies.keys());
        }
        for turn in 0..BODIES_PATROLLED {
            let Some(rid) = self.patrol.pop() else { break };
            // What has no node can only be read whole, so those are checked more rarely.
            let is_due = |body: &Body| {
                let is_its_turn = (self.moment.update as usize + turn).is_multiple_of(BODIES_PATROLLED + 1);
                body.has_left() || (is_its_turn && !matches!(body.source.kind, Kind::Soft(_)))
            };
            if !self.is_hidden(rid) && self.bodies.get(&rid).is_some_and(is_due) {
                self.refresh(rid, &[]);
            }
        }
    }
}

fn at_and_below(node: Gd<Node>) -> Vec<Gd<Node3D>> {
    let below = node.find_children_ex("*").type_("Node3D").owned(false).done();
    below.iter_shared().chain([node]).filter_map(|node| node.try_cast().ok()).collect()
}
