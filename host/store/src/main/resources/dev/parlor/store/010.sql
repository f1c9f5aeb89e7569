-- Goes up with each change of who may come in, so that a restore knows which of two copies has the later keys.
-- A secret or an account weighs more than any number of sign-ins. Of two copies from before this count, the later
-- has more matches.
ALTER TABLE teacher ADD COLUMN key_changes INTEGER NOT NULL DEFAULT 0;
UPDATE teacher SET key_changes = (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'match');

CREATE TRIGGER keys_staff_insert AFTER INSERT ON staff BEGIN UPDATE teacher SET key_changes = key_changes + (1 << 32); END;
CREATE TRIGGER keys_staff_update AFTER UPDATE ON staff BEGIN UPDATE teacher SET key_changes = key_changes + (1 << 32); END;
CREATE TRIGGER keys_staff_delete AFTER DELETE ON staff BEGIN UPDATE teacher SET key_changes = key_changes + (1 << 32); END;
CREATE TRIGGER keys_holding_insert AFTER INSERT ON holding WHEN new.kind = 'CLASS' BEGIN UPDATE teacher SET key_changes = key_changes + (1 << 32); END;
CREATE TRIGGER keys_holding_delete AFTER DELETE ON holding WHEN old.kind = 'CLASS' BEGIN UPDATE teacher SET key_changes = key_changes + (1 << 32); END;
CREATE TRIGGER keys_player_update AFTER UPDATE OF card, password ON player BEGIN UPDATE teacher SET key_changes = key_changes + (1 << 32); END;
CREATE TRIGGER keys_class_update AFTER UPDATE OF code ON class BEGIN UPDATE teacher SET key_changes = key_changes + (1 << 32); END;
CREATE TRIGGER keys_device_insert AFTER INSERT ON device BEGIN UPDATE teacher SET key_changes = key_changes + 1; END;
CREATE TRIGGER keys_device_delete AFTER DELETE ON device BEGIN UPDATE teacher SET key_changes = key_changes + 1; END;
CREATE TRIGGER keys_pass_insert AFTER INSERT ON pass WHEN new.kind = 'TABLET' BEGIN UPDATE teacher SET key_changes = key_changes + 1; END;
CREATE TRIGGER keys_pass_delete AFTER DELETE ON pass WHEN old.kind = 'TABLET' BEGIN UPDATE teacher SET key_changes = key_changes + 1; END;

-- Work that was given to a pupil by name is off their record if they leave its class before it is due.
ALTER TABLE assignee ADD COLUMN left_early INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER assignee_moved AFTER UPDATE OF class ON player WHEN new.class <> old.class BEGIN
  UPDATE assignee SET left_early = assignment.class <> new.class FROM assignment
  WHERE assignment.id = assignee.assignment AND NOT settled AND player = new.id;
END;
