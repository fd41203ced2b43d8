-- Ids are never reused, because an open page may still hold one.
CREATE TABLE athletes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    units TEXT
);

-- Every name that means this athlete: their own, and those merged into them.
CREATE TABLE names (
    key TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    athlete_id INTEGER NOT NULL REFERENCES athletes ON DELETE CASCADE
);
CREATE INDEX names_by_athlete ON names (athlete_id);

CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    athlete_id INTEGER NOT NULL REFERENCES athletes ON DELETE CASCADE,
    fingerprint BLOB NOT NULL,

    -- What arrived.
    sent_at TEXT NOT NULL,
    text TEXT NOT NULL,
    dated INTEGER NOT NULL,
    media INTEGER NOT NULL,
    form TEXT NOT NULL,
    own_words INTEGER,

    -- What has happened to it since.
    state TEXT NOT NULL,
    flags TEXT NOT NULL,
    corrections TEXT NOT NULL,
    marks TEXT NOT NULL,

    -- Worked out from the above and the reading at every write, so that the list need not.
    record TEXT NOT NULL,
    has_words INTEGER NOT NULL,
    open_flag INTEGER NOT NULL,
    pain_news TEXT
);
CREATE UNIQUE INDEX messages_by_athlete ON messages (athlete_id, fingerprint);
CREATE INDEX messages_by_time ON messages (athlete_id, sent_at);
CREATE INDEX messages_to_parse ON messages (sent_at) WHERE state != 'parsed';
CREATE INDEX messages_with_open_flag ON messages (athlete_id, sent_at) WHERE open_flag;
CREATE INDEX messages_about_pain ON messages (athlete_id, sent_at, pain_news)
    WHERE pain_news IS NOT NULL;

-- Apart from the messages, because a ParseResult is large and the list needs few of them.
CREATE TABLE readings (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    result TEXT NOT NULL
);

-- What the coach has said about their files: date order, columns, scales, their own name.
CREATE TABLE answers (
    key TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);
