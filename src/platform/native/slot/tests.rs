use super::{Slot, abandoned_slots};

#[test]
fn a_slot_is_free_once_it_is_dropped_whoever_has_its_lock_open() {
    let folder = tempfile::tempdir().unwrap();
    let mut slot = Slot::create(folder.path()).unwrap();
    slot.write(b"()").unwrap();
    let _inherited = slot.lock.0.try_clone().unwrap();
    assert!(abandoned_slots(folder.path()).is_empty());
    drop(slot);
    assert_eq!(abandoned_slots(folder.path()).len(), 1);
}
