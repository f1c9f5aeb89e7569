-- A try whose mark had been released when it was set aside. Deleting its test gives it back.
ALTER TABLE sitting ADD COLUMN taken_back INTEGER NOT NULL DEFAULT 0;
