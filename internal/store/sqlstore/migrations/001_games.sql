-- +goose Up
-- Times are microseconds since 1970. A game is its changes; the other tables and
-- columns only help to find it.
CREATE TABLE classes (
    id      TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    data    TEXT NOT NULL
);
CREATE INDEX classes_by_age ON classes (created);

CREATE TABLE games (
    id      TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    status  TEXT NOT NULL,
    class   TEXT,
    request TEXT
);
CREATE INDEX games_by_age ON games (created, id);
CREATE INDEX games_by_status ON games (status, created);
CREATE INDEX games_by_class ON games (class, created) WHERE class IS NOT NULL;
CREATE UNIQUE INDEX games_by_request ON games (request) WHERE request IS NOT NULL;
-- With one open game at most, two pupils never wait apart from each other.
CREATE UNIQUE INDEX games_open_in_class ON games (class) WHERE class IS NOT NULL AND status = 'open';

CREATE TABLE changes (
    game     TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    events   TEXT NOT NULL,
    PRIMARY KEY (game, revision)
);

CREATE TABLE players (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    device TEXT NOT NULL,
    PRIMARY KEY (game, device)
);
CREATE INDEX players_by_device ON players (device);
