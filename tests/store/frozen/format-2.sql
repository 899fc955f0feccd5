BEGIN TRANSACTION;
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
INSERT INTO "books" VALUES('98w8n2gewzdtp8tp','','mxhp6fcdupbv65kp',0,NULL,1);
INSERT INTO "books" VALUES('2xvhx4v92nsre99p','','prgx8vyr9wn7j4bh',0,NULL,0);
CREATE TABLE entries (
    game_id TEXT NOT NULL REFERENCES games (id),
    version INTEGER NOT NULL,
    request_id TEXT,
    -- Tells a repeated request from a different one that reuses its id.
    fingerprint TEXT,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',1,NULL,NULL,'{"said":{"type":"peg","points":2,"seat":0},"deal":1,"seat":0,"awards":[{"side":0,"points":2,"source":"peg","items":[]}],"at":1798217132.251,"device":""}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',2,NULL,NULL,'{"said":{"type":"peg","points":3,"side":1},"deal":1,"seat":null,"awards":[{"side":1,"points":3,"source":"peg","items":[]}],"at":1798217132.258,"device":""}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',3,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":1,"seat":1,"awards":[],"at":1798217132.262,"device":""}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',4,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":1,"seat":2,"awards":[],"at":1798217132.27,"device":""}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',5,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":1,"seat":3,"awards":[],"at":1798217132.277,"device":""}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',6,NULL,NULL,'{"said":{"type":"go","all":true},"deal":1,"seat":0,"awards":[{"side":1,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798217132.286,"device":""}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',7,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":0,"awards":[],"at":1798217132.298,"device":""}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',8,NULL,NULL,'{"said":{"type":"correct","replace":5,"with":{"type":"play","card":"A"}},"deal":1,"seat":null,"awards":[],"at":1798217132.314,"device":"","rejudged":[{"id":5,"said":{"type":"play","card":"A"},"seat":3,"awards":[]},{"id":6,"said":{"type":"go","all":true},"misfit":"At 21 any card fits, so Ann has to play."}]}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',9,NULL,NULL,'{"said":{"type":"correct","before":2,"add":{"type":"peg","points":4,"seat":2}},"deal":1,"seat":null,"awards":[],"at":1798217132.321,"device":"","rejudged":[{"id":9,"said":{"type":"peg","points":4,"seat":2},"seat":2,"awards":[{"side":0,"points":4,"source":"peg","items":[]}]}]}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',10,NULL,NULL,'{"said":{"type":"correct","remove":1},"deal":1,"seat":null,"awards":[],"at":1798217132.334,"device":""}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',11,NULL,NULL,'{"said":{"type":"penalty","seat":3,"points":2},"deal":1,"seat":3,"awards":[{"side":0,"points":2,"source":"penalty","items":[]}],"at":1798217132.346,"device":""}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',12,NULL,NULL,'{"said":{"type":"rename","seat":1,"name":"Zoë 🂡"},"deal":1,"seat":1,"awards":[],"at":1798217132.354,"device":""}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',13,NULL,NULL,'{"said":{"type":"undo"},"deal":1,"seat":null,"awards":[],"at":1798217132.362,"device":"","target":12}');
INSERT INTO "entries" VALUES('25f58a4fczp6e9u2',14,NULL,NULL,'{"said":{"type":"redo"},"deal":1,"seat":null,"awards":[],"at":1798217132.369,"device":"","target":12}');
INSERT INTO "entries" VALUES('63bq3mncjfcj7w8v',1,NULL,NULL,'{"said":{"type":"win","side":1},"deal":1,"seat":null,"awards":[],"at":1798217132.434,"device":""}');
INSERT INTO "entries" VALUES('86vfaqmmarxnq2n8',1,NULL,NULL,'{"said":{"type":"abandon"},"deal":1,"seat":null,"awards":[],"at":1798217132.405,"device":""}');
INSERT INTO "entries" VALUES('bnhutmcxrzzeeqtt',1,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":1,"seat":1,"awards":[],"at":0.0,"device":""}');
INSERT INTO "entries" VALUES('bnhutmcxrzzeeqtt',2,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":1,"seat":0,"awards":[],"at":0.0,"device":""}');
INSERT INTO "entries" VALUES('bnhutmcxrzzeeqtt',3,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":1,"seat":1,"awards":[],"at":0.0,"device":""}');
INSERT INTO "entries" VALUES('bnhutmcxrzzeeqtt',4,NULL,NULL,'{"said":{"type":"go","all":true},"deal":1,"seat":0,"awards":[{"side":1,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":0.0,"device":""}');
INSERT INTO "entries" VALUES('bnhutmcxrzzeeqtt',5,NULL,NULL,'{"said":{"type":"play","card":"9"},"deal":1,"seat":0,"awards":[],"at":0.0,"device":"","joined":true}');
INSERT INTO "entries" VALUES('bnhutmcxrzzeeqtt',6,NULL,NULL,'{"said":{"type":"turn","seat":1},"deal":1,"seat":1,"awards":[],"at":0.0,"device":""}');
INSERT INTO "entries" VALUES('d6a865qz4f5hn29a',1,NULL,NULL,'{"said":{"type":"dealer","seat":1},"deal":1,"seat":1,"awards":[],"at":0.0,"device":""}');
INSERT INTO "entries" VALUES('d6a865qz4f5hn29a',2,NULL,NULL,'{"said":{"type":"set_scores","scores":[121,89]},"deal":1,"seat":null,"awards":[],"at":0.0,"device":""}');
INSERT INTO "entries" VALUES('gfsbs6w3kxfhdxga',1,NULL,NULL,'{"said":{"type":"peg","points":5,"seat":1},"deal":1,"seat":1,"awards":[{"side":1,"points":5,"source":"peg","items":[]}],"at":1798217132.22,"device":""}');
INSERT INTO "entries" VALUES('gfsbs6w3kxfhdxga',2,NULL,NULL,'{"said":{"type":"concede","seat":0},"deal":1,"seat":0,"awards":[],"at":1798217132.225,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',1,NULL,NULL,'{"said":{"type":"dealer","seat":0},"deal":1,"seat":0,"awards":[],"at":1798217131.925,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',2,NULL,NULL,'{"said":{"type":"starter","card":"JH"},"deal":1,"seat":0,"awards":[{"side":0,"points":2,"source":"heels","items":[{"kind":"heels","cards":["JH"],"points":2}]}],"at":1798217131.93,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',3,NULL,NULL,'{"said":{"type":"play","card":"4"},"deal":1,"seat":1,"awards":[],"at":1798217131.937,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',4,NULL,NULL,'{"said":{"type":"play","card":"7"},"deal":1,"seat":0,"awards":[],"at":1798217131.941,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',5,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":1,"awards":[],"at":1798217131.945,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',6,NULL,NULL,'{"said":{"type":"play","card":"8","claimed":0},"deal":1,"seat":0,"awards":[{"side":0,"points":0,"source":"play","items":[{"kind":"run","cards":["7","6","8"],"points":3}]}],"at":1798217131.95,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',7,NULL,NULL,'{"said":{"type":"muggins","seat":1},"deal":1,"seat":1,"awards":[{"side":1,"points":3,"source":"muggins","items":[]}],"at":1798217131.955,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',8,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":1,"awards":[{"side":1,"points":2,"source":"play","items":[{"kind":"thirty_one","cards":["4","7","6","8","6"],"points":2}]}],"at":1798217131.961,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',9,NULL,NULL,'{"said":{"type":"play","card":"9"},"deal":1,"seat":0,"awards":[],"at":1798217131.965,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',10,NULL,NULL,'{"said":{"type":"play","card":"J"},"deal":1,"seat":1,"awards":[],"at":1798217131.976,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',11,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":1,"seat":0,"awards":[{"side":0,"points":1,"source":"go","items":[{"kind":"go","cards":["K"],"points":1}]}],"at":1798217131.979,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',12,NULL,NULL,'{"said":{"type":"show","claimed":4},"deal":1,"seat":1,"awards":[{"side":1,"points":4,"source":"hand","items":[{"kind":"pair","cards":["6","6"],"points":2},{"kind":"pair","cards":["J","JH"],"points":2}]}],"hand":["4","6","6","J"],"at":1798217131.987,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',13,NULL,NULL,'{"said":{"type":"pass"},"deal":1,"seat":null,"awards":[],"at":1798217131.99,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',14,NULL,NULL,'{"said":{"type":"show","cards":["7C","8C","9C","KC"]},"deal":1,"seat":0,"awards":[{"side":0,"points":9,"source":"hand","items":[{"kind":"fifteen","cards":["7C","8C"],"points":2},{"kind":"run","cards":["7C","8C","9C"],"points":3},{"kind":"flush","cards":["7C","8C","9C","KC"],"points":4}]}],"hand":["7C","8C","9C","KC"],"at":1798217131.998,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',15,NULL,NULL,'{"said":{"type":"show","cards":["2","3","10","Q"],"of":"crib","flush":5},"deal":1,"seat":0,"awards":[{"side":0,"points":14,"source":"crib","items":[{"kind":"fifteen","cards":["2","3","10"],"points":2},{"kind":"fifteen","cards":["2","3","JH"],"points":2},{"kind":"fifteen","cards":["2","3","Q"],"points":2},{"kind":"run","cards":["10","JH","Q"],"points":3},{"kind":"flush","cards":["2","3","10","Q","JH"],"points":5}]}],"hand":["2","3","10","Q"],"at":1798217132.009,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',16,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":2,"seat":0,"awards":[],"at":1798217132.017,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',17,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":2,"seat":1,"awards":[],"at":1798217132.029,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',18,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":2,"seat":0,"awards":[],"at":1798217132.04,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',19,NULL,NULL,'{"said":{"type":"go","all":false},"deal":2,"seat":1,"awards":[],"at":1798217132.045,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',20,NULL,NULL,'{"said":{"type":"go","all":false},"deal":2,"seat":0,"awards":[{"side":0,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798217132.055,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',21,NULL,NULL,'{"said":{"type":"play","card":"A"},"deal":2,"seat":1,"awards":[],"at":1798217132.067,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',22,NULL,NULL,'{"said":{"type":"play","card":"2"},"deal":2,"seat":0,"awards":[],"at":1798217132.075,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',23,NULL,NULL,'{"said":{"type":"next_deal"},"deal":2,"seat":null,"awards":[],"at":1798217132.081,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',24,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":3,"seat":1,"awards":[],"at":1798217132.094,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',25,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":3,"seat":0,"awards":[],"at":1798217132.104,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',26,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":3,"seat":1,"awards":[],"at":1798217132.11,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',27,NULL,NULL,'{"said":{"type":"go","all":false},"deal":3,"seat":0,"awards":[],"at":1798217132.118,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',28,NULL,NULL,'{"said":{"type":"go","all":false},"deal":3,"seat":1,"awards":[{"side":1,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798217132.125,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',29,NULL,NULL,'{"said":{"type":"play","card":"9"},"deal":3,"seat":0,"awards":[],"at":1798217132.14,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',30,NULL,NULL,'{"said":{"type":"play","card":"A"},"deal":3,"seat":1,"awards":[],"at":1798217132.154,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',31,NULL,NULL,'{"said":{"type":"correct","rewind":28,"with":{"type":"penalty","seat":1,"points":2}},"deal":3,"seat":null,"awards":[],"at":1798217132.164,"device":"","rejudged":[{"id":31,"said":{"type":"penalty","seat":1,"points":2},"seat":1,"awards":[{"side":0,"points":2,"source":"penalty","items":[]}]}]}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',32,NULL,NULL,'{"said":{"type":"show","points":8},"deal":3,"seat":1,"awards":[{"side":1,"points":8,"source":"hand","items":[]}],"at":1798217132.177,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',33,NULL,NULL,'{"said":{"type":"set_scores","scores":[115,80]},"deal":3,"seat":null,"awards":[],"at":1798217132.184,"device":""}');
INSERT INTO "entries" VALUES('zkq8rks8w87tj7sk',34,'the winning score','872e3ae1e2baff1f','{"said":{"type":"peg","points":6,"seat":0},"deal":3,"seat":0,"awards":[{"side":0,"points":6,"source":"peg","items":[]}],"at":1798217132.197,"device":""}');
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
, note TEXT NOT NULL DEFAULT '', zone INTEGER, edits INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('zkq8rks8w87tj7sk','uznbkxauqymc5bhu','98w8n2gewzdtp8tp',1,1.7982171319150006771e+09,'{"log_format":2,"players":["Ann","Bob"],"first_dealer":1,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":true,"own_count":true,"own_count_in_play":false}}',NULL,NULL,'[]',34,1.79821713219701027875e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [121, 80], "skunks": [0, 1], "ending": "won", "winner": 0}',1,'',NULL,0);
INSERT INTO "games" VALUES('gfsbs6w3kxfhdxga','uznbkxauqymc5bhu','98w8n2gewzdtp8tp',2,1.79821713221047067635e+09,'{"log_format":2,"players":["Ann","Bob"],"first_dealer":1,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":true,"own_count":true,"own_count_in_play":false}}',NULL,NULL,'[]',2,1.79821713222542691225e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [0, 5], "skunks": [0, 0], "ending": "conceded", "winner": 1}',1,'',NULL,0);
INSERT INTO "games" VALUES('25f58a4fczp6e9u2','6jnb8f6br2wzy98n','98w8n2gewzdtp8tp',1,1.79821713224108695986e+09,'{"log_format":2,"players":["Ann","Bob","Cy","李"],"first_dealer":0,"rules":{"format":"partners","sides":[[0,2],[1,3]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',14,1.79821713236881232256e+09,'{"players": ["Ann", "Zo\u00eb \ud83c\udca1", "Cy", "\u674e"], "sides": [[0, 2], [1, 3]], "target": 121, "scores": [6, 3], "skunks": [0, 0], "ending": null, "winner": null}',0,'',NULL,0);
INSERT INTO "games" VALUES('86vfaqmmarxnq2n8','qup8bc9sauuq7r66','2xvhx4v92nsre99p',1,1.79821713239611458774e+09,'{"log_format":2,"players":["Ann","Bob"],"first_dealer":0,"rules":{"format":"five-card","sides":[[0],[1]],"target":61,"hand_size":3,"head_start":3,"single_count":true,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',1,1.79821713240547966959e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 61, "scores": [0, 3], "skunks": [0, 0], "ending": "abandoned", "winner": null}',1,'',NULL,0);
INSERT INTO "games" VALUES('63bq3mncjfcj7w8v','6j79geees3kzyen6','98w8n2gewzdtp8tp',1,1.79821713242156934735e+09,'{"log_format":2,"players":["Ann","Bob"],"first_dealer":0,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',1,1.79821713243404030803e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [0, 0], "skunks": [0, 0], "ending": "unscored", "winner": 1}',1,'',NULL,0);
INSERT INTO "games" VALUES('bnhutmcxrzzeeqtt','afk77hcs3wnxebzx','98w8n2gewzdtp8tp',1,1.798217132464479208e+09,'{"log_format":2,"players":["Ann","Bob"],"first_dealer":0,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',6,1.798217132464479208e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [0, 1], "skunks": [0, 0], "ending": null, "winner": null}',0,'',NULL,0);
INSERT INTO "games" VALUES('d6a865qz4f5hn29a','waad7w2v5m9kg5ec','98w8n2gewzdtp8tp',1,1678316400.0,'{"log_format":2,"players":["Brown","Bob"],"first_dealer":1,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":false,"own_count":false,"own_count_in_play":false}}','9265fad71dd3dc2f',NULL,'[]',2,1678316400.0,'{"players": ["Brown", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [121, 89], "skunks": [0, 1], "ending": "won", "winner": 0}',1,'at the lake',780,1);
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    scale TEXT NOT NULL,
    first_to INTEGER,
    next_dealer TEXT NOT NULL,
    generation INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "matches" VALUES('uznbkxauqymc5bhu','98w8n2gewzdtp8tp','acc',7,'alternate',0);
INSERT INTO "matches" VALUES('6jnb8f6br2wzy98n','98w8n2gewzdtp8tp','games',NULL,'loser',1);
INSERT INTO "matches" VALUES('qup8bc9sauuq7r66','2xvhx4v92nsre99p','games',NULL,'loser',0);
INSERT INTO "matches" VALUES('6j79geees3kzyen6','98w8n2gewzdtp8tp','games',NULL,'loser',0);
INSERT INTO "matches" VALUES('afk77hcs3wnxebzx','98w8n2gewzdtp8tp','games',NULL,'loser',0);
INSERT INTO "matches" VALUES('waad7w2v5m9kg5ec','98w8n2gewzdtp8tp','games',NULL,'loser',0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    -- What every spelling of the name has in common.
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    last_played REAL NOT NULL,
    UNIQUE (book_id, key)
);
INSERT INTO "players" VALUES(1,'98w8n2gewzdtp8tp','ann','Ann',1.798217132464479208e+09);
INSERT INTO "players" VALUES(2,'98w8n2gewzdtp8tp','bob','Bob',1.798217132464479208e+09);
INSERT INTO "players" VALUES(3,'98w8n2gewzdtp8tp','cy','Cy',1.79821713224108695986e+09);
INSERT INTO "players" VALUES(4,'98w8n2gewzdtp8tp','李','李',1.79821713224108695986e+09);
INSERT INTO "players" VALUES(5,'98w8n2gewzdtp8tp','zoë 🂡','Zoë 🂡',1.79821713224108695986e+09);
INSERT INTO "players" VALUES(6,'2xvhx4v92nsre99p','ann','Ann',1.79821713239611458774e+09);
INSERT INTO "players" VALUES(7,'2xvhx4v92nsre99p','bob','Bob',1.79821713239611458774e+09);
INSERT INTO "players" VALUES(8,'98w8n2gewzdtp8tp','brown','Brown',1678316400.0);
CREATE TABLE seats (
    player_id INTEGER NOT NULL REFERENCES players (id),
    game_id TEXT NOT NULL REFERENCES games (id),
    seat INTEGER NOT NULL,
    -- 0 once an entry has given the seat another name. Undo can bring this one back.
    present INTEGER NOT NULL,
    PRIMARY KEY (player_id, game_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(2,'25f58a4fczp6e9u2',1,0);
INSERT INTO "seats" VALUES(1,'25f58a4fczp6e9u2',0,1);
INSERT INTO "seats" VALUES(3,'25f58a4fczp6e9u2',2,1);
INSERT INTO "seats" VALUES(4,'25f58a4fczp6e9u2',3,1);
INSERT INTO "seats" VALUES(5,'25f58a4fczp6e9u2',1,1);
INSERT INTO "seats" VALUES(1,'63bq3mncjfcj7w8v',0,1);
INSERT INTO "seats" VALUES(2,'63bq3mncjfcj7w8v',1,1);
INSERT INTO "seats" VALUES(6,'86vfaqmmarxnq2n8',0,1);
INSERT INTO "seats" VALUES(7,'86vfaqmmarxnq2n8',1,1);
INSERT INTO "seats" VALUES(1,'bnhutmcxrzzeeqtt',0,1);
INSERT INTO "seats" VALUES(2,'bnhutmcxrzzeeqtt',1,1);
INSERT INTO "seats" VALUES(2,'d6a865qz4f5hn29a',1,1);
INSERT INTO "seats" VALUES(8,'d6a865qz4f5hn29a',0,1);
INSERT INTO "seats" VALUES(1,'gfsbs6w3kxfhdxga',0,1);
INSERT INTO "seats" VALUES(2,'gfsbs6w3kxfhdxga',1,1);
INSERT INTO "seats" VALUES(1,'zkq8rks8w87tj7sk',0,1);
INSERT INTO "seats" VALUES(2,'zkq8rks8w87tj7sk',1,1);
CREATE TABLE secret (value BLOB NOT NULL);
INSERT INTO "secret" VALUES(X'5958418FD031A17DD87B11D6B64C2991916DF059679D493F13E16DFA8B814039');
CREATE TABLE tallies (
    game_id TEXT PRIMARY KEY REFERENCES games (id),
    version INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE UNIQUE INDEX one_host ON books (is_host) WHERE is_host;
CREATE INDEX matches_of_book ON matches (book_id);
CREATE UNIQUE INDEX games_of_match ON games (match_id, number) WHERE deleted IS NULL;
CREATE INDEX games_of_book ON games (book_id, over DESC, started) WHERE deleted IS NULL;
CREATE INDEX games_deleted ON games (book_id, deleted) WHERE deleted IS NOT NULL;
CREATE INDEX games_finished ON games (book_id, over, updated) WHERE over = 1;
CREATE UNIQUE INDEX games_by_origin ON games (book_id, origin) WHERE origin IS NOT NULL;
CREATE UNIQUE INDEX entries_by_request ON entries (game_id, request_id) WHERE request_id IS NOT NULL;
CREATE INDEX seats_of_game ON seats (game_id, present);
COMMIT;
PRAGMA user_version = 2;
