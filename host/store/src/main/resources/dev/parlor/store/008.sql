-- The same in every copy of this store. Copies that are migrated apart agree on it through their first match.
ALTER TABLE teacher ADD COLUMN lineage TEXT NOT NULL DEFAULT '';
UPDATE teacher SET lineage = coalesce((SELECT started || ' ' || seed FROM match ORDER BY id), hex(randomblob(12)));
