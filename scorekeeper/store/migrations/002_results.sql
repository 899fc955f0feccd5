ALTER TABLE games ADD COLUMN note TEXT NOT NULL DEFAULT '';

-- For a game whose date was typed: the typist's clock, in minutes east of UTC. The game is shown
-- and exported by that clock, so its date is the same for every reader.
ALTER TABLE games ADD COLUMN zone INTEGER;

-- How often a recorded result's set-up and log have been replaced. A cached replay is then stale.
ALTER TABLE games ADD COLUMN edits INTEGER NOT NULL DEFAULT 0;

-- Green, Purple and Brown were taken for unnamed seats wherever they sat. Give them their records.
CREATE TEMP TABLE surnames AS
SELECT book_id, games.id AS game_id, started, player.key AS seat, player.value AS name
FROM games, json_each(CASE WHEN json_valid(summary) THEN summary ELSE '{}' END, '$.players') player
WHERE player.key != CASE lower(player.value) WHEN 'green' THEN 2 WHEN 'purple' THEN 3 WHEN 'brown' THEN 4 END;

INSERT OR IGNORE INTO players (book_id, key, name, last_played)
SELECT book_id, lower(name), name, max(started) FROM surnames GROUP BY book_id, lower(name);

INSERT OR IGNORE INTO seats
SELECT players.id, game_id, seat, 1
FROM surnames JOIN players ON players.book_id = surnames.book_id AND key = lower(surnames.name);

DROP TABLE surnames;
