-- Keys are derived from this secret, so a backup carries every shared link with it.
CREATE TABLE secret (value BLOB NOT NULL);

CREATE TABLE books (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',
    -- The right to read the scorebook.
    read_id TEXT NOT NULL UNIQUE,
    -- Raised to replace the key, which locks the old one out.
    generation INTEGER NOT NULL DEFAULT 0,
    -- Known only to the page that last replaced the key, so that it can ask again if no reply came.
    receipt TEXT UNIQUE,
    -- The scorebook that the start-up QR code opens.
    is_host INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX one_host ON books (is_host) WHERE is_host;

CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    scale TEXT NOT NULL,
    first_to INTEGER,
    next_dealer TEXT NOT NULL,
    generation INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX matches_of_book ON matches (book_id);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    match_id TEXT NOT NULL REFERENCES matches (id),
    book_id TEXT NOT NULL REFERENCES books (id),
    number INTEGER NOT NULL,
    started REAL NOT NULL,
    setup TEXT NOT NULL,
    -- What an export calls this game, on every machine, so that it is never imported twice.
    origin TEXT,
    -- When it was deleted. It is only hidden, so there is a way back.
    deleted REAL,
    -- Players renamed or merged in the scorebook since their names were logged.
    renamings TEXT NOT NULL DEFAULT '[]',
    -- The rest follows from the entries, and is kept so that lists replay nothing.
    version INTEGER NOT NULL,
    updated REAL NOT NULL,
    summary TEXT NOT NULL,
    over INTEGER NOT NULL
);
CREATE UNIQUE INDEX games_of_match ON games (match_id, number) WHERE deleted IS NULL;
-- Read backwards, so that of two games with one date the later to be added comes first.
CREATE INDEX games_of_book ON games (book_id, over DESC, started) WHERE deleted IS NULL;
CREATE INDEX games_deleted ON games (book_id, deleted) WHERE deleted IS NOT NULL;
-- Partial, so that a tap in an unfinished game writes to no index.
CREATE INDEX games_finished ON games (book_id, over, updated) WHERE over = 1;
CREATE UNIQUE INDEX games_by_origin ON games (book_id, origin) WHERE origin IS NOT NULL;

CREATE TABLE entries (
    game_id TEXT NOT NULL REFERENCES games (id),
    version INTEGER NOT NULL,
    request_id TEXT,
    -- Tells a repeated request from a different one that reuses its id.
    fingerprint TEXT,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;
CREATE UNIQUE INDEX entries_by_request ON entries (game_id, request_id) WHERE request_id IS NOT NULL;

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    -- What every spelling of the name has in common.
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    last_played REAL NOT NULL,
    UNIQUE (book_id, key)
);

CREATE TABLE seats (
    player_id INTEGER NOT NULL REFERENCES players (id),
    game_id TEXT NOT NULL REFERENCES games (id),
    seat INTEGER NOT NULL,
    -- 0 once an entry has given the seat another name. Undo can bring this one back.
    present INTEGER NOT NULL,
    PRIMARY KEY (player_id, game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_of_game ON seats (game_id, present);

-- What an ended game adds to the records. Any row can be thrown away and worked out again.
CREATE TABLE tallies (
    game_id TEXT PRIMARY KEY REFERENCES games (id),
    version INTEGER NOT NULL,
    body TEXT NOT NULL
);
