-- +goose Up
-- A class that has no meeting yet is given its first, from its games, when the server starts.
CREATE TABLE meetings (
    class    TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    expires  BIGINT NOT NULL,
    data     TEXT NOT NULL,
    PRIMARY KEY (class, number)
);
CREATE INDEX meetings_by_expiry ON meetings (expires);

CREATE TABLE teachers (
    class  TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    token  TEXT NOT NULL,
    device TEXT NOT NULL,
    PRIMARY KEY (class, token)
);
CREATE INDEX teachers_by_device ON teachers (device);

CREATE INDEX classes_by_code ON classes (substr(id, 1, 6));
