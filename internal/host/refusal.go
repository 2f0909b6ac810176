package host

// Refusal is the reason why a request cannot be met. Its text is a stable code.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals. Nothing is stored after one.
const (
	ErrNoGame  Refusal = "no_game"
	ErrNoClass Refusal = "no_class"

	ErrNoToken     Refusal = "no_token"
	ErrNoSeat      Refusal = "no_seat"
	ErrNotYourTurn Refusal = "not_your_turn"
	ErrNotTeacher  Refusal = "not_teacher"

	ErrStale         Refusal = "stale_version"
	ErrSeatsTaken    Refusal = "seats_taken"
	ErrAlreadySeated Refusal = "already_seated"
	ErrClassFull     Refusal = "class_full"

	ErrUnknownSeat    Refusal = "unknown_seat"
	ErrTwoBots        Refusal = "two_bots"
	ErrRealDiceByLink Refusal = "real_dice_by_link"
	ErrPositionOver   Refusal = "position_over"
	ErrLongName       Refusal = "long_name"
	ErrUnknownColour  Refusal = "unknown_colour"
	ErrSameColour     Refusal = "same_colour"
	ErrKeyReused      Refusal = "key_reused"

	ErrUnknownAction   Refusal = "unknown_action"
	ErrNeedVersion     Refusal = "need_version"
	ErrNotBegun        Refusal = "not_begun"
	ErrGameOver        Refusal = "game_over"
	ErrNotOver         Refusal = "not_over"
	ErrMustThrow       Refusal = "must_throw"
	ErrMustMove        Refusal = "must_move"
	ErrNeedValue       Refusal = "need_value"
	ErrUnwantedValue   Refusal = "unwanted_value"
	ErrThrowKept       Refusal = "throw_kept"
	ErrBadEntropy      Refusal = "bad_entropy"
	ErrUnwantedEntropy Refusal = "unwanted_entropy"
	ErrNothingToUndo   Refusal = "nothing_to_undo"
	ErrLateUndo        Refusal = "late_undo"
	ErrNoOffer         Refusal = "no_offer"
	ErrOfferPending    Refusal = "offer_pending"
	ErrOfferDeclined   Refusal = "offer_declined"
	ErrNoRematch       Refusal = "no_rematch"
	ErrNotAbandoned    Refusal = "not_abandoned"
	ErrUnknownAid      Refusal = "unknown_aid"
	ErrAidByLink       Refusal = "aid_by_link"
	ErrTooLong         Refusal = "game_too_long"
)

// StorageError reports that the database failed. A change that met one may or may
// not have been stored.
type StorageError struct{ Err error }

func (e *StorageError) Error() string { return "storage: " + e.Err.Error() }
func (e *StorageError) Unwrap() error { return e.Err }
