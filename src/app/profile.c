#include "squall/app/profile.h"

static const Nanoseconds settling_time = MILLISECONDS(500);

void profile_open(Profile *profile, const char *folder, Messages *messages)
{
    profile->folder = folder;
    profile->messages = messages;
    profile->settings = settings_default();
    settings_read(&profile->settings, profile->folder, &profile->notices);
    save_read(&profile->save, profile->folder, &profile->notices);
    voyage_log_read(&profile->voyage, profile->folder, &profile->notices);
}

static void write_save(Profile *profile)
{
    Error error;
    if (profile->is_voyage_unsaved) {
        profile->is_voyage_unsaved =
            !voyage_log_write(&profile->voyage, profile->folder, &profile->notices, &error);
    }
    profile->is_unsaved = !save_write(&profile->save, profile->folder, &profile->notices, &error) ||
                          profile->is_voyage_unsaved;
    if (profile->is_unsaved) {
        warnings_add(&profile->notices, "Your progress cannot be saved. %s", error.text);
    }
}

static void write_settings(Profile *profile)
{
    Error error;
    profile->settings_due = 0;
    if (!settings_write(&profile->settings, profile->folder, &profile->notices, &error)) {
        warnings_add(&profile->notices, "Your settings cannot be saved. %s", error.text);
    }
}

void profile_settings_changed(Profile *profile, Nanoseconds now)
{
    profile->settings_due = now + settling_time;
}

void profile_record(Profile *profile, const char *key, Record record)
{
    save_improve(&profile->save, key, record);
    write_save(profile);
}

void profile_keep_voyage(Profile *profile)
{
    profile->is_voyage_unsaved = true;
    write_save(profile);
}

const char *profile_warning(const Profile *profile, const char *otherwise)
{
    return profile->is_unsaved ? tr("Your progress is not being saved: the console (F2) says why.")
                               : otherwise;
}

void profile_erase(Profile *profile)
{
    Error error;
    if (!save_erase(&profile->save, profile->folder, &profile->notices, &error) ||
        !voyage_log_erase(&profile->voyage, profile->folder, &profile->notices, &error)) {
        messages_report(profile->messages, &error);
        return;
    }
    profile->is_unsaved = false;
    profile->is_voyage_unsaved = false;
    messages_notify(profile->messages, "Your progress has been erased");
}

static void tell_notices(Profile *profile)
{
    for (; profile->notices_told < profile->notices.count; profile->notices_told++) {
        const char *text = profile->notices.items[profile->notices_told].text;
        messages_print_as(profile->messages, LINE_WARNING, text);
        toasts_add(&profile->messages->toasts, text, false, profile->messages->now);
    }
}

void profile_update(Profile *profile, Nanoseconds now)
{
    if (profile->settings_due != 0 && now >= profile->settings_due) {
        write_settings(profile);
    }
    tell_notices(profile);
}

void profile_close(Profile *profile)
{
    if (profile->settings_due != 0) {
        write_settings(profile);
    }
    if (profile->is_unsaved) {
        write_save(profile);
    }
    tell_notices(profile);
    save_free(&profile->save);
}
