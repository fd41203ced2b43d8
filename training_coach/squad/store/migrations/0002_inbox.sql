-- What the coach knows of an athlete. `availability` holds from `since` to `until`.
ALTER TABLE athletes ADD note TEXT NOT NULL DEFAULT '';
ALTER TABLE athletes ADD availability TEXT NOT NULL DEFAULT 'full';
ALTER TABLE athletes ADD since TEXT;
ALTER TABLE athletes ADD until TEXT;
ALTER TABLE athletes ADD retired INTEGER NOT NULL DEFAULT 0;

-- A format's own id for a person, which tells two people of one name apart.
CREATE TABLE senders (
    sender_id TEXT NOT NULL PRIMARY KEY,
    athlete_id INTEGER NOT NULL REFERENCES athletes ON DELETE CASCADE
);
CREATE INDEX senders_by_athlete ON senders (athlete_id);

-- A digest of a deleted athlete's name or id. What they wrote before `at` is not imported again.
CREATE TABLE erased (
    digest BLOB NOT NULL PRIMARY KEY,
    at TEXT NOT NULL
);

CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL
);
ALTER TABLE athletes ADD import_id INTEGER;

-- Every key by which a file may name a message. It stays with the sender when the message is
-- edited, moved or deleted, so that the next export does not bring the old one back.
CREATE TABLE identities (
    key BLOB NOT NULL,
    athlete_id INTEGER NOT NULL REFERENCES athletes ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    import_id INTEGER,
    PRIMARY KEY (key, athlete_id, message_id)
) WITHOUT ROWID;
INSERT INTO identities SELECT fingerprint(sent_at, text), athlete_id, id, NULL FROM messages;
CREATE INDEX identities_by_message ON identities (message_id);

-- Built anew, because SQLite before 3.35 cannot drop the `fingerprint` column.
CREATE TABLE new_messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    athlete_id INTEGER NOT NULL REFERENCES athletes ON DELETE CASCADE,
    import_id INTEGER,

    -- What arrived.
    sent_at TEXT NOT NULL,
    instant TEXT,
    text TEXT NOT NULL,
    dated INTEGER NOT NULL,
    media INTEGER NOT NULL,
    form TEXT NOT NULL,
    own_words INTEGER,
    chat TEXT,
    source_id TEXT,
    edited_at TEXT,
    context TEXT NOT NULL DEFAULT '[]',
    cells TEXT NOT NULL DEFAULT '[]',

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
INSERT INTO new_messages (
    id, athlete_id, sent_at, text, dated, media, form, own_words, state, flags, corrections, marks,
    record, has_words, open_flag, pain_news
) SELECT
    id, athlete_id, sent_at, text, dated, media, form, own_words, state, flags, corrections, marks,
    record, has_words, open_flag, pain_news
FROM messages;
DROP TABLE messages;
ALTER TABLE new_messages RENAME TO messages;

-- A form's pain and its words are now one, and `pain_news` says when each mark was made.
UPDATE messages SET (record, pain_news) = (
    SELECT
        derive('record', record, result, form, corrections, marks),
        derive('pain_news', pain_news, result, form, corrections, marks)
    FROM readings WHERE message_id = id
) WHERE (instr(form, '"pain":[{') OR instr(form, '"sessions"') OR instr(pain_news, '"marks"'))
    AND id IN (SELECT message_id FROM readings);

CREATE INDEX messages_by_time ON messages (athlete_id, sent_at);
CREATE INDEX messages_by_import ON messages (import_id) WHERE import_id IS NOT NULL;
CREATE INDEX messages_to_parse ON messages (sent_at) WHERE state != 'parsed';
CREATE INDEX messages_with_open_flag ON messages (athlete_id, sent_at) WHERE open_flag;
CREATE INDEX messages_about_pain ON messages (athlete_id, sent_at, instant, pain_news)
    WHERE pain_news IS NOT NULL;

-- A digest of a message as its file spells it, by which it is known again after the coach has
-- changed an answer that gives it its name, day or text.
CREATE TABLE spellings (
    digest BLOB NOT NULL,
    message_id INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
    import_id INTEGER,
    PRIMARY KEY (digest, message_id)
) WITHOUT ROWID;
CREATE INDEX spellings_by_message ON spellings (message_id);

-- A message as it was before an import changed it, for undoing that import.
CREATE TABLE replaced (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    message_id INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
    entry TEXT NOT NULL,
    PRIMARY KEY (message_id, import_id)
);

-- What the coach wrote to an athlete.
CREATE TABLE coach_lines (
    id INTEGER PRIMARY KEY,
    athlete_id INTEGER NOT NULL REFERENCES athletes ON DELETE CASCADE,
    import_id INTEGER,
    key BLOB NOT NULL,
    sent_at TEXT NOT NULL,
    text TEXT NOT NULL,
    chat TEXT,
    edited_at TEXT,
    spelling BLOB,
    -- An edited line's earlier version stays, unseen, for undoing the import that replaced it.
    replaced_by INTEGER REFERENCES coach_lines ON DELETE SET NULL,
    UNIQUE (key, athlete_id)
);
CREATE INDEX coach_lines_by_spelling ON coach_lines (spelling);
CREATE INDEX coach_lines_replaced ON coach_lines (replaced_by) WHERE replaced_by IS NOT NULL;
CREATE INDEX coach_lines_by_time ON coach_lines (athlete_id, sent_at);
