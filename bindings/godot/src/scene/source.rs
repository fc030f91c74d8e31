//! The kinds of thing that can stop or hide the camera, and how each tells where its shapes are.

use godot::classes::collision_object_3d::DisableMode;
use godot::classes::{
    CollisionObject3D, CollisionShape3D, GridMap, Mesh, MeshInstance3D, MultiMeshInstance3D, PhysicsBody3D, Shape3D,
    SoftBody3D, VisualInstance3D,
};
use godot::prelude::*;
use nearface::ColliderId;

use super::library::Origin;
use super::moment::Moment;
use crate::character::moves_by_itself;
use crate::convert::to_object;

/// Meshes in these groups count with no collider. Their layers come after the 32 of physics.
pub const GROUPS: [(&str, u64); 2] = [("nearface_solid", SOLID_MESHES), ("nearface_see_through", SEE_THROUGH_MESHES)];
pub const SOLID_MESHES: u64 = 1 << 32;
pub const SEE_THROUGH_MESHES: u64 = 1 << 33;

/// A shape, and its place within its body.
pub type Part = (Rid, Transform3D);

/// What a body's node says of one of its shapes.
pub struct NodeShape {
    pub resource: Gd<Shape3D>,
    pub transform: Transform3D,
    pub is_disabled: bool,
    pub holder: Option<Gd<CollisionShape3D>>,
}

pub enum Kind {
    Body(Gd<CollisionObject3D>),
    Csg(Gd<VisualInstance3D>),
    /// One octant of a map.
    Grid(Gd<GridMap>),
    Soft(Gd<SoftBody3D>),
    /// Made on the server by a script or an addon.
    Server,
    Mesh(Gd<MeshInstance3D>),
    MultiMesh(Gd<MultiMeshInstance3D>),
}

pub struct Source {
    /// The physics body's, or else the visual instance's.
    pub rid: Rid,
    pub collider: ColliderId,
    pub kind: Kind,
    node: Option<Gd<Node3D>>,
}

impl Source {
    /// A body that the engine has named.
    pub fn of_body(rid: Rid, collider: ColliderId) -> Self {
        let node = to_object(collider).and_then(|object| object.try_cast::<Node3D>().ok());
        let kind = node.as_ref().and_then(|node| {
            let body = cast::<CollisionObject3D>(node).filter(|body| body.get_rid() == rid).map(Kind::Body);
            let csg = || cast(node).filter(|_| node.is_class("CSGShape3D")).map(Kind::Csg);
            body.or_else(csg).or_else(|| cast(node).map(Kind::Grid)).or_else(|| cast(node).map(Kind::Soft))
        });
        Self { rid, collider, node: node.filter(|_| kind.is_some()), kind: kind.unwrap_or(Kind::Server) }
    }

    /// The body of a node that has one and tells it, or of a shape's parent.
    pub fn of_collider(node: &Gd<Node3D>) -> Option<Self> {
        let mut node =
            if cast::<CollisionShape3D>(node).is_some() { node.get_parent()?.try_cast().ok()? } else { node.clone() };
        let rid = match cast::<PhysicsBody3D>(&node) {
            Some(body) => body.get_rid(),
            None if node.is_class("CSGShape3D") => {
                node.try_call("_get_root_collision_instance", &[]).ok()?.try_to().ok()?
            }
            None => return None,
        };
        let collider = node.instance_id().to_i64() as ColliderId;
        // A CSG node answers for its root.
        let is_root = !node.is_class("CSGShape3D") || node.call("is_root_shape", &[]).booleanize();
        (rid.is_valid() && is_root).then(|| Self::of_body(rid, collider))
    }

    pub fn of_grouped_mesh(node: &Gd<Node3D>) -> Option<Self> {
        let kind = cast(node).map(Kind::Mesh).or_else(|| cast(node).map(Kind::MultiMesh))?;
        let (rid, collider) =
            (cast::<VisualInstance3D>(node)?.get_instance(), node.instance_id().to_i64() as ColliderId);
        (group_layers(node) != 0).then(|| Self { rid, collider, kind, node: Some(node.clone()) })
    }

    pub fn is_mesh(&self) -> bool {
        matches!(self.kind, Kind::Mesh(_) | Kind::MultiMesh(_))
    }

    pub fn name(&self) -> String {
        let node = to_object(self.collider).and_then(|object| object.try_cast::<Node>().ok());
        node.filter(|node| node.is_inside_tree())
            .map_or_else(|| format!("the body with {}", self.rid), |node| format!("\"{}\"", node.get_path()))
    }

    /// The quickest sign that a node has moved or gone.
    pub fn has_left(&self, pose: Transform3D) -> bool {
        let has_left = |node: &Gd<Node3D>| !is_in_tree(node) || node.get_global_transform() != pose;
        !matches!(self.kind, Kind::Soft(_)) && self.node.as_ref().is_some_and(has_left)
    }

    /// Where it is and its layers, or `None` if it is gone. What cannot be asked now stays as it was `before`.
    pub fn standing(&self, before: (Transform3D, u64), moment: &mut Moment) -> Option<(Transform3D, u64)> {
        if self.node.as_ref().is_some_and(|node| !is_in_tree(node)) {
            return None;
        }
        let drawn = self.node.as_ref().map(|node| moment.drawn_pose(node));
        let server = &mut moment.server;
        let (pose, layers) = match &self.kind {
            Kind::Mesh(_) | Kind::MultiMesh(_) => {
                let node = self.node.as_ref()?;
                let layers = Some(group_layers(node)).filter(|&layers| layers != 0)?;
                return Some((drawn?, if node.is_visible_in_tree() { layers } else { 0 }));
            }
            Kind::Body(node) if !moment.is_synced => {
                let is_disabled = !node.can_process() && !node.get_tree().is_paused();
                let is_removed = is_disabled && node.get_disable_mode() == DisableMode::REMOVE;
                (drawn?, if is_removed { 0 } else { node.get_collision_layer() })
            }
            Kind::Csg(node) if !moment.is_synced => {
                node.get("use_collision").booleanize().then_some(())?;
                (drawn?, node.get("collision_layer").try_to().ok()?)
            }
            Kind::Grid(_) if !moment.is_synced => return Some((drawn?, before.1)),
            _ if !moment.is_synced => return Some(before),
            Kind::Soft(node) if server.soft_body_get_space(self.rid) == moment.space => {
                (Transform3D::IDENTITY, node.get_collision_layer())
            }
            Kind::Soft(_) => return None,
            _ => {
                // The one call that may be given a body that has been freed. A node's is alive.
                let state = if matches!(self.kind, Kind::Body(_)) {
                    None
                } else {
                    Some(server.body_get_direct_state(self.rid)?)
                };
                let is_in_space = server.body_get_space(self.rid) == moment.space;
                let pose = drawn.or_else(|| Some(state?.get_transform()))?;
                (pose, if is_in_space { server.body_get_collision_layer(self.rid) } else { 0 })
            }
        };
        Some((pose, layers.into()))
    }

    pub fn part_count(&self, moment: &Moment) -> usize {
        match &self.kind {
            Kind::Soft(_) => 1,
            Kind::Mesh(_) => usize::from(self.mesh().is_some()),
            Kind::MultiMesh(node) => node.get_multimesh().filter(|_| self.mesh().is_some()).map_or(0, |batch| {
                usize::try_from(batch.get_visible_instance_count()).unwrap_or(batch.get_instance_count() as usize)
            }),
            _ => moment.server.body_get_shape_count(self.rid).max(0) as usize,
        }
    }

    /// `index` is below `part_count`.
    pub fn part(&self, index: usize, moment: &Moment) -> Part {
        let (index, mesh) = (index as i32, || self.mesh().map_or(Rid::Invalid, |mesh| mesh.get_rid()));
        match &self.kind {
            Kind::Soft(_) => (self.rid, Transform3D::IDENTITY),
            Kind::Mesh(_) => (mesh(), Transform3D::IDENTITY),
            Kind::MultiMesh(node) => (
                mesh(),
                node.get_multimesh().map_or(Transform3D::IDENTITY, |batch| batch.get_instance_transform(index)),
            ),
            _ => {
                (moment.server.body_get_shape(self.rid, index), moment.server.body_get_shape_transform(self.rid, index))
            }
        }
    }

    /// In the server's order. A script can add more shapes on the server, after these.
    pub fn node_shapes(&self) -> Vec<NodeShape> {
        let Kind::Body(node) = &self.kind else { return Vec::new() };
        let mut shapes = Vec::new();
        for owner in node.clone().get_shape_owners().as_slice().iter().map(|&owner| owner as u32) {
            let (transform, is_disabled) = (node.shape_owner_get_transform(owner), node.is_shape_owner_disabled(owner));
            let holder = node.shape_owner_get_owner(owner).and_then(|holder| holder.try_cast().ok());
            shapes.extend((0..node.shape_owner_get_shape_count(owner)).filter_map(|at| {
                let shape = NodeShape {
                    resource: node.shape_owner_get_shape(owner, at)?,
                    transform,
                    is_disabled,
                    holder: holder.clone(),
                };
                Some((node.shape_owner_get_shape_index(owner, at), shape))
            }));
        }
        shapes.sort_by_key(|(index, _)| *index);
        shapes.into_iter().map(|(_, shape)| shape).collect()
    }

    pub fn origin_of(&self, shape: Rid, on_node: Option<&NodeShape>) -> Origin {
        let resource = match &self.kind {
            Kind::Csg(node) => return Origin::Csg { node: node.clone(), mesh: None },
            Kind::Soft(node) => return Origin::Cloth(node.clone()),
            Kind::Mesh(_) | Kind::MultiMesh(_) => self.mesh().map(Gd::upcast),
            Kind::Grid(grid) => grid.get_mesh_library().and_then(|library| {
                let lists = library.get_item_list().to_vec().into_iter().map(|item| library.get_item_shapes(item));
                let entries = lists.flat_map(|list| list.iter_shared().collect::<Vec<_>>());
                entries
                    .filter_map(|entry| entry.try_to::<Gd<Resource>>().ok())
                    .find(|resource| resource.get_rid() == shape)
            }),
            _ => on_node
                .map(|on_node| on_node.resource.clone().upcast::<Resource>())
                .filter(|resource| resource.get_rid() == shape),
        };
        resource.map_or(Origin::Server { data: Variant::nil() }, Origin::of_resource)
    }

    fn mesh(&self) -> Option<Gd<Mesh>> {
        match &self.kind {
            Kind::Mesh(node) => node.get_mesh(),
            Kind::MultiMesh(node) => node.get_multimesh()?.get_mesh(),
            _ => None,
        }
    }
}

fn cast<T: Inherits<Node3D>>(node: &Gd<Node3D>) -> Option<Gd<T>> {
    node.clone().try_cast().ok()
}

fn is_in_tree(node: &Gd<Node3D>) -> bool {
    node.is_instance_valid() && node.is_inside_tree()
}

/// The nearest node at or above this one that is in a group decides. A level's group does not reach its characters.
fn group_layers(node: &Gd<Node3D>) -> u64 {
    let groups = GROUPS.map(|(name, layer)| (StringName::from(name), layer));
    let above = |node: &Gd<Node>| node.get_parent().filter(|_| !moves_by_itself(node.clone()));
    let lineage = std::iter::successors(Some(node.clone().upcast::<Node>()), above);
    let mut layers =
        lineage.map(|node| groups.iter().filter(|(name, _)| node.is_in_group(name)).map(|(_, layer)| layer).sum());
    layers.find(|&layers| layers != 0).unwrap_or(0)
}
