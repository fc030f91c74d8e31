//! Hears a signal from any thread, and keeps what it heard until the next update.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use godot::builtin::RustCallable;
use godot::prelude::*;

/// An arm may go for hours without an update.
const MOST_KEPT: usize = 100_000;

pub enum News {
    Nothing,
    /// The objects that the signal named, if it names any.
    Heard(Vec<InstanceId>),
    /// It was not listening, or heard too much to keep.
    Unknown,
}

pub struct Inbox {
    sender: InstanceId,
    signal: &'static str,
    listener: Listener,
    callable: Callable,
}

impl Inbox {
    pub fn new(mut sender: Gd<Object>, signal: &'static str) -> Self {
        let listener = Listener(Arc::new(Mutex::new(News::Unknown)));
        let callable = Callable::from_custom(listener.clone());
        sender.connect(signal, &callable);
        Self { sender: sender.instance_id(), signal, listener, callable }
    }

    pub fn sender<T: GodotClass>(&self) -> Option<Gd<T>> {
        Gd::try_from_instance_id(self.sender).ok()
    }

    pub fn take(&self) -> News {
        std::mem::replace(&mut self.listener.0.lock().unwrap_or_else(PoisonError::into_inner), News::Nothing)
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        if let Some(mut sender) = self.sender::<Object>() {
            sender.disconnect(self.signal, &self.callable);
        }
    }
}

#[derive(Clone)]
struct Listener(Arc<Mutex<News>>);

impl RustCallable for Listener {
    fn invoke(&mut self, arguments: &[&Variant]) -> Variant {
        let named = arguments.first().and_then(|argument| argument.object_id());
        let mut news = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match &mut *news {
            News::Nothing => *news = News::Heard(named.into_iter().collect()),
            News::Heard(objects) if objects.len() < MOST_KEPT => objects.extend(named),
            _ => *news = News::Unknown,
        }
        Variant::nil()
    }
}

impl PartialEq for Listener {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Hash for Listener {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Display for Listener {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("NearfaceArm3D.scene_changed")
    }
}
