-- Work that is past stays with those who had it. They are then all among its assignees.
ALTER TABLE assignment ADD COLUMN settled INTEGER NOT NULL DEFAULT 0;
CREATE INDEX assignee_by_player ON assignee (player);
