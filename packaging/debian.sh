# Sourced by scripts/package: builds the Debian package, and sets `package` to its path.

need_packages dpkg-dev
cargo build --profile dist --locked
program=$target/dist/papermachine
architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-The Paper Machine contributors} <${DEBEMAIL:-papermachine@example.org}>"
share=$root/usr/share

install -D -t "$root/usr/bin" "$program" "$program-uci"
put "$share/applications/papermachine.desktop" <packaging/papermachine.desktop
put "$share/metainfo/org.papermachine.PaperMachine.metainfo.xml" <packaging/metainfo.xml
put "$share/icons/hicolor/scalable/apps/papermachine.svg" <assets/icon.svg
"$program" completions bash | put "$share/bash-completion/completions/papermachine"
"$program" completions zsh | put "$share/zsh/vendor-completions/_papermachine"
"$program" completions fish | put "$share/fish/vendor_completions.d/papermachine.fish"
"$program" manual | gzip -9n | put "$share/man/man6/papermachine.6.gz"
for command in $("$program" -h | sed -n '/^Commands:/,/^$/s/^  \([a-z-]\+\) .*/\1/p' | grep -vx help); do
    "$program" manual "$command" | gzip -9n | put "$share/man/man6/papermachine-$command.6.gz"
done
put_manual "$share/doc/papermachine"
python3 scripts/licences.py | gzip -9n | put "$share/doc/papermachine/THIRD-PARTY-LICENCES.txt.gz"
cat - LICENSE-MIT <<'END' | put "$share/doc/papermachine/copyright"
Paper Machine is under the MIT licence below or, at your choice, the licence in
/usr/share/common-licenses/Apache-2.0. The licences of the crates and fonts that
are built into it are in THIRD-PARTY-LICENCES.txt.gz, in this folder.

END
gzip -9n <<END | put "$share/doc/papermachine/changelog.gz"
papermachine ($version) unstable; urgency=medium

  * CHANGELOG.md, in this folder, lists the changes.

 -- $maintainer  $(date -R -d "@${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}")
END

# The window's libraries are loaded at run time, so the linker's list lacks them.
put "$work/debian/control" </dev/null
linked=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/* | sed 's/^shlibs:Depends=//')
loaded=$(printf ', %s' "${WINDOW_PACKAGES[@]}" | sed 's/mesa-vulkan-drivers/& | vulkan-icd/')
put "$root/DEBIAN/control" <<END
Package: papermachine
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: $linked$loaded
Recommends: libfontconfig1, libegl1, zenity, shared-mime-info, hicolor-icon-theme, pipewire-alsa | libasound2-plugins
Suggests: stockfish
Section: education
Priority: optional
Description: play chess AIs, see how they think, and watch them play
 Its opponents retrace the field, from Turing's paper machine of 1948 through
 minimax and piece-square tables to a neural network. Heatmaps, search trees
 and a game review explain their moves and yours.
END

package=$target/papermachine_${version}_$architecture.deb
dpkg-deb --root-owner-group -Zxz --build "$root" "$package" >&2
