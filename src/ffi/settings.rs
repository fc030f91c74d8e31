//! The functions that make, change and check settings.

use std::mem::offset_of;
use std::ptr;

use super::boundary::{Foreign, Growable, guard};
use super::c_types::c_char;
use super::settings_layout::{nf_preset, nf_settings};
use super::status::nf_status;
use crate::{Error, Settings};

// SAFETY: plain numbers, with the `u32` fields in pairs.
unsafe impl Growable for nf_settings {
    const SMALLEST: usize = offset_of!(Self, below_minimum);
}

impl Default for nf_settings {
    /// The defaults in metres.
    fn default() -> Self {
        Self::from_core(&Settings::default())
    }
}

/// The caller's fields, with defaults in the caller's units for those that it lacks.
unsafe fn read_whole(settings: *const nf_settings) -> Result<nf_settings, Error> {
    // SAFETY: the caller vouches for the pointer, and the smallest size holds the units.
    let (foreign, units) = unsafe { (Foreign::new(settings)?, (&raw const (*settings).units_per_metre).read()) };
    Settings::check_units(units)?;
    Ok(foreign.read(|| nf_settings::from_core(&Settings::scaled(units))))
}

pub(super) unsafe fn read_settings(settings: *const nf_settings) -> Result<Settings, Error> {
    unsafe { read_whole(settings) }?.to_core().map_err(|problem| problem.error)
}

/// Fills in the defaults. Pass sizeof(nf_settings), and 1 for metres or 100 for centimetres.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_settings_init(settings: *mut nf_settings, size: usize, units_per_metre: f64) -> nf_status {
    guard(|| {
        let out = unsafe { Foreign::with_size(settings, size) }?;
        out.initialise(nf_settings::from_core(&Settings::new(units_per_metre)?));
        Ok(())
    })
}

/// Applies a preset to initialised settings, in their own units. It sets every field that any preset
/// governs, so you can switch back and forth, and leaves the others alone. Make your own changes after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_settings_preset(settings: *mut nf_settings, preset: nf_preset) -> nf_status {
    guard(|| {
        let (out, mut whole) = unsafe { (Foreign::new(settings)?, read_whole(settings)?) };
        let mut chosen = Settings::scaled(whole.units_per_metre);
        chosen.apply_preset(preset.try_into()?);
        whole.copy_preset_fields(&nf_settings::from_core(&chosen));
        out.write(whole);
        Ok(())
    })
}

/// Says why these settings would be refused: it names the first bad field and its range. The text is
/// static. It is null if the settings are good.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_settings_problem(settings: *const nf_settings) -> *const c_char {
    match unsafe { read_whole(settings) }.map(|whole| whole.to_core()?.first_problem()) {
        Ok(Ok(())) => ptr::null(),
        Ok(Err(problem)) => problem.text.as_ptr(),
        Err(error) => error.message().as_ptr(),
    }
}
