## Tabs and notices

window_busy_tab = { $tip }. The dot shows that it is still working.
window_dismiss = Dismiss
window_more_notices = Close this to read { $earlier } more.
window_file_left = The file is left as it is.
window_engine_will_forfeit = It will forfeit games until that is corrected.
window_correct_file = Correct the file, and choose it again.
window_start_afresh = Choose it again to start afresh.

## Quitting

window_quit_choose_folder = Choose a folder that has room
window_quit_not_saved = Your latest work is not saved
window_quit_still_saving = Still saving
window_quit_will_close = The window will close by itself when that is done.
window_quit_anyway = Quit anyway
window_quit_anyway_tip = What is not saved is lost
window_quit_stay = Stay open
window_quit_stay_tip = Go back to the window (Escape)
window_quit_elsewhere = Save elsewhere…
window_quit_elsewhere_tip = Put it in a folder of your choice, and then quit
window_quit_saved = Your work is saved
window_quit_now = Quit
window_quit_now_tip = Close the window
window_quit_would_lose = { $cause } If you quit now, it is lost.
window_quit_saved_in = It is in { $path }, and will not be listed here. To get a game back, open its file from the File menu.

## The file dialog

dialog_games = Games and positions
dialog_tables = Tables
dialog_puzzles = Puzzles
dialog_programs = Programs
dialog_choose = Choose
dialog_type_path = Or type a path, and press Enter
dialog_no_folder = There is no folder with that name.
dialog_no_file = There is no file with that name.
dialog_overwrite = Replace
dialog_reload = Reload
dialog_working_directory = Go to working directory
dialog_show_hidden = Show hidden
dialog_show_system_files = Show system files
dialog_heading_pinned = Pinned
dialog_heading_places = Places
dialog_heading_devices = Devices
dialog_heading_removable_devices = Removable Devices
dialog_home_dir = Home
dialog_desktop_dir = Desktop
dialog_documents_dir = Documents
dialog_downloads_dir = Downloads
dialog_audio_dir = Audio
dialog_pictures_dir = Pictures
dialog_videos_dir = Videos
dialog_pin_folder = Pin
dialog_unpin_folder = Unpin
dialog_rename_pinned_folder = Rename
dialog_selected_directory = Selected directory:
dialog_selected_file = Selected file:
dialog_file_name = File name:
dialog_file_filter_all_files = All Files
dialog_save_extension_any = Any
dialog_open_button = Open
# It follows the file’s name.
dialog_overwrite_file_modal_text = is there already. Replace it? A file of another kind will be left alone, and no game will be lost.
dialog_err_empty_folder_name = The folder needs a name
dialog_err_empty_file_name = The file needs a name
dialog_err_directory_exists = A folder has that name already
dialog_err_file_exists = A file has that name already

## When the window cannot open, or closes by itself

launch_no_display = there is no display to open the window on. Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY to one that is running; the commands in --help need none
launch_display_failed = no display could be opened. Check that it is running, and that its libraries are there: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0 ({ $cause })
launch_no_driver_on_linux = no Vulkan or OpenGL driver was found. Install your graphics card's, or the software one: sudo apt install mesa-vulkan-drivers libvulkan1
launch_no_driver = no graphics driver that it can use was found. Install the newest one for your graphics card
launch_failed = the window could not open: { $cause }
launch_driver_stopped = the graphics driver stopped, so the window closed. Start Paper Machine again to go on from the last move that was saved
launch_closed_after_error = the window closed after an error. Start Paper Machine again to go on from the last move that was saved
launch_see_log = the log says why
