-- +goose Up
-- SQLite can keep a game's changes together, so that opening it reads a few pages
-- however many games were being played beside it.
CREATE TABLE clustered (
    game     TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    events   TEXT NOT NULL,
    PRIMARY KEY (game, revision)
) WITHOUT ROWID;
INSERT INTO clustered SELECT game, revision, events FROM changes;
DROP TABLE changes;
ALTER TABLE clustered RENAME TO changes;
