-- +goose Up
-- One row, which says when some server was up. Only that time counts in a slow game.
CREATE TABLE uptime (
    revision INTEGER NOT NULL,
    data     TEXT NOT NULL
);
INSERT INTO uptime (revision, data) VALUES (0, '');
