# Sourced by scripts/package: builds the Windows archive on Linux, and sets `package` to its path.

triple=x86_64-pc-windows-gnu
need_packages gcc-mingw-w64-x86-64-win32 icoutils librsvg2-bin zip advancecomp
# Some crates compile C, and a CC that is set for this computer must not be used for that.
export CC_x86_64_pc_windows_gnu=x86_64-w64-mingw32-gcc
rustup target add $triple

for side in 16 32 48 256; do
    rsvg-convert --width $side --output "$work/$side.png" assets/icon.svg
done
icotool --create --output "$work/icon.ico" "$work"/{16,32,48}.png --raw "$work/256.png"
x86_64-w64-mingw32-windres --include-dir "$work" -DVERSION="${version//./,},0" packaging/windows.rc "$work/resources.o"

build=(--profile dist --locked --target $triple)
cargo build "${build[@]}" --bin papermachine-uci --example console
cargo rustc "${build[@]}" --bin papermachine -- -C link-arg="$work/resources.o"

name=papermachine-$version-windows-x86_64
install -D -t "$root/$name" "$target/$triple"/dist/papermachine{,-uci}.exe
install "$target/$triple/dist/examples/console.exe" "$root/$name/papermachine.com"
put_manual "$root/$name"
put_licences "$root/$name" --target $triple
{
    printf '\n%s\n\n' "The program also has parts of the MinGW-w64 runtime, whose notices follow."
    cat /usr/share/doc/mingw-w64-common/copyright
} >>"$root/$name/THIRD-PARTY-LICENCES.txt"

package=$target/$name.zip
rm -f "$package"
(cd "$root" && zip -q -9 -r -X "$package" "$name")
# This packs the same format more tightly.
advzip --quiet --recompress --shrink-extra "$package"
