//! The file dialog's own words, in the user's language.

use egui_file_dialog::FileDialogLabels;

pub fn labels() -> FileDialogLabels {
    FileDialogLabels {
        cancel: tr!(common_cancel).into(),
        cancel_button: tr!(common_cancel).into(),
        save_button: format!("📥  {}", tr!(common_save)),
        overwrite: tr!(dialog_overwrite).into(),
        reload: format!("⟲  {}", tr!(dialog_reload)),
        working_directory: format!("↗  {}", tr!(dialog_working_directory)),
        show_hidden: tr!(dialog_show_hidden).into(),
        show_system_files: tr!(dialog_show_system_files).into(),
        heading_pinned: tr!(dialog_heading_pinned).into(),
        heading_places: tr!(dialog_heading_places).into(),
        heading_devices: tr!(dialog_heading_devices).into(),
        heading_removable_devices: tr!(dialog_heading_removable_devices).into(),
        home_dir: format!("🏠  {}", tr!(dialog_home_dir)),
        desktop_dir: format!("🖵  {}", tr!(dialog_desktop_dir)),
        documents_dir: format!("🗐  {}", tr!(dialog_documents_dir)),
        downloads_dir: format!("📥  {}", tr!(dialog_downloads_dir)),
        audio_dir: format!("🎵  {}", tr!(dialog_audio_dir)),
        pictures_dir: format!("🖼  {}", tr!(dialog_pictures_dir)),
        videos_dir: format!("🎞  {}", tr!(dialog_videos_dir)),
        pin_folder: format!("📌  {}", tr!(dialog_pin_folder)),
        unpin_folder: format!("✖  {}", tr!(dialog_unpin_folder)),
        rename_pinned_folder: format!("✏  {}", tr!(dialog_rename_pinned_folder)),
        selected_directory: tr!(dialog_selected_directory).into(),
        selected_file: tr!(dialog_selected_file).into(),
        file_name: tr!(dialog_file_name).into(),
        file_filter_all_files: tr!(dialog_file_filter_all_files).into(),
        save_extension_any: tr!(dialog_save_extension_any).into(),
        open_button: format!("🗀  {}", tr!(dialog_open_button)),
        overwrite_file_modal_text: tr!(dialog_overwrite_file_modal_text).into(),
        err_empty_folder_name: tr!(dialog_err_empty_folder_name).into(),
        err_empty_file_name: tr!(dialog_err_empty_file_name).into(),
        err_directory_exists: tr!(dialog_err_directory_exists).into(),
        err_file_exists: tr!(dialog_err_file_exists).into(),
        ..FileDialogLabels::default()
    }
}
