# Controls that many screens have.
common_cancel = Cancel
common_close = Close
common_save = Save
common_delete = Delete
common_remove = Remove
common_stop = Stop
common_back = Back
common_next = Next
common_done = Done
common_start = Start
common_pause = Pause
common_undo = Undo
common_more = More
common_name = Name
common_hint = Hint
common_try_again = Try again
common_flip = Flip
