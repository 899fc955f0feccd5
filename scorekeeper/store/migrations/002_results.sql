ALTER TABLE games ADD COLUMN note TEXT NOT NULL DEFAULT '';

-- For a game whose date was typed: the typist's clock, in minutes east of UTC. The game is shown
-- and exported by that clock, so its date is the same for every reader.
ALTER TABLE games ADD COLUMN zone INTEGER;

-- How often a recorded result's set-up and log have been replaced. A cached replay is then stale.
ALTER TABLE games ADD COLUMN edits INTEGER NOT NULL DEFAULT 0;
