//! Counts the open WebSockets, in all and from each address.

use std::{collections::HashMap, net::IpAddr, sync::Mutex};

use crate::{app::room::Refusal, common::crew::lock};

pub struct Permits {
    most: usize,
    most_per_address: usize,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// One WebSocket's place, which is free again when this is dropped.
pub struct Permit<'a> {
    permits: &'a Permits,
    address: Option<IpAddr>,
}

impl Permits {
    pub fn new(most: usize, most_per_address: usize) -> Self {
        // Where open files are short, the usual limit would let one address take them all.
        let most_per_address = most_per_address.min(most.div_ceil(2));
        Self { most, most_per_address, open: Mutex::default() }
    }

    pub fn take(&self, address: Option<IpAddr>) -> Result<Permit<'_>, Refusal> {
        let mut open = lock(&self.open);
        if open.total >= self.most {
            return Err(Refusal::Full);
        }
        if let Some(address) = address {
            let taken = open.by_address.get(&address).copied().unwrap_or(0);
            if taken >= self.most_per_address {
                return Err(Refusal::Address);
            }
            open.by_address.insert(address, taken + 1);
        }
        open.total += 1;
        Ok(Permit { permits: self, address })
    }

    pub fn taken(&self) -> usize {
        lock(&self.open).total
    }

    pub const fn most(&self) -> usize {
        self.most
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let mut open = lock(&self.permits.open);
        open.total -= 1;
        if let Some(address) = self.address
            && let Some(taken @ 2..) = open.by_address.remove(&address)
        {
            open.by_address.insert(address, taken - 1);
        }
    }
}
