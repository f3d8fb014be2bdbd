//! A browser's storage.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use noughts::app::saved::{Shelf, Trouble};

/// Its clones share their contents, as tabs do.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub contents: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    /// How many bytes it holds, if not any number.
    pub quota: Option<usize>,
}

impl Shelf for Memory {
    fn names(&self) -> Vec<String> {
        self.contents.borrow().keys().cloned().collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.contents.borrow().get(name).cloned()
    }

    fn set(&mut self, name: &str, text: &str) -> Result<(), Trouble> {
        let others = self
            .contents
            .borrow()
            .iter()
            .filter(|(other, _)| *other != name)
            .map(|(name, text)| name.len() + text.len())
            .sum::<usize>();
        if self.is_full.get()
            || self.quota.is_some_and(|quota| others + name.len() + text.len() > quota)
        {
            return Err(Trouble::Full);
        }
        self.contents.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) {
        self.contents.borrow_mut().remove(name);
    }
}
