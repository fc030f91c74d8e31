//! Borrows the rotation of the arm's children while the camera has slid or risen.

use godot::prelude::*;

use crate::convert::without_scale;

struct Loan {
    node: Gd<Node3D>,
    own: Basis,
    applied: Basis,
}

impl Loan {
    /// Whichever angle is no longer as the arm left it, the game has set, as it does to roll the view.
    fn own_now(&self) -> Basis {
        let now = self.node.get_basis();
        if now == self.applied {
            return self.own;
        }
        if now.determinant() <= 0.0 {
            return now;
        }
        let [angles, own, applied] =
            [now, self.own, self.applied].map(|basis| without_scale(basis).get_euler().to_array());
        let angles =
            std::array::from_fn(
                |axis| {
                    if (angles[axis] - applied[axis]).abs() < 1e-5 { own[axis] } else { angles[axis] }
                },
            );
        Basis::from_euler(EulerOrder::YXZ, Vector3::from_array(angles)) * Basis::from_scale(now.get_scale())
    }
}

#[derive(Default)]
pub struct Turns {
    loans: Vec<Loan>,
}

impl Turns {
    /// The local basis that the game gave `node`.
    pub fn own_basis(&self, node: &Gd<Node3D>) -> Basis {
        self.index_of(node).map_or_else(|| node.get_basis(), |index| self.loans[index].own_now())
    }

    /// Turns `node` from its own basis by `turn`, which is in its parent's space. `None` turns it back.
    pub fn apply(&mut self, node: &mut Gd<Node3D>, turn: Option<Basis>) {
        let own = self.index_of(node).map(|index| self.loans.swap_remove(index).own_now());
        if let Some(turn) = turn {
            let own = own.unwrap_or_else(|| node.get_basis());
            node.set_basis(turn * own);
            self.loans.push(Loan { node: node.clone(), own, applied: node.get_basis() });
        } else if let Some(own) = own {
            node.set_basis(own);
        }
    }

    /// Turns back every node that `keep` refuses.
    pub fn give_back(&mut self, keep: impl Fn(&Gd<Node3D>) -> bool) {
        self.loans.retain(|loan| loan.node.is_instance_valid());
        for mut loan in self.loans.extract_if(.., |loan| !keep(&loan.node)) {
            let own = loan.own_now();
            loan.node.set_basis(own);
        }
    }

    fn index_of(&self, node: &Gd<Node3D>) -> Option<usize> {
        self.loans.iter().position(|loan| loan.node.instance_id_unchecked() == node.instance_id_unchecked())
    }
}
