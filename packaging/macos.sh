# Sourced by scripts/package: builds Paper Machine.app on a Mac, and sets `package` to the path of its archive.

if [[ $(uname) != Darwin ]] || ! command -v rsvg-convert >/dev/null; then
    echo "The macOS package is built on a Mac, with librsvg installed (brew install librsvg)." >&2
    exit 1
fi
MACOSX_DEPLOYMENT_TARGET=$(/usr/libexec/PlistBuddy -c 'Print :LSMinimumSystemVersion' packaging/Info.plist)
export MACOSX_DEPLOYMENT_TARGET
cargo build --profile dist --locked

app="$root/Paper Machine.app"
mkdir -p "$app"/Contents/{MacOS,Resources} "$work/icon.iconset"
cp "$target"/dist/papermachine{,-uci} "$app/Contents/MacOS"
sed "s/@VERSION@/$version/" packaging/Info.plist >"$app/Contents/Info.plist"
for side in 16 32 128 256 512; do
    rsvg-convert --width $side --output "$work/icon.iconset/icon_${side}x$side.png" assets/icon.svg
done
iconutil --convert icns --output "$app/Contents/Resources/icon.icns" "$work/icon.iconset"
put_manual "$app/Contents/Resources"
put_licences "$app/Contents/Resources"
# A signature with no identity lets it run on Apple silicon, once its user has allowed it.
codesign --force --deep --sign - "$app"

package=$target/papermachine-$version-macos-$(uname -m).zip
ditto -c -k --keepParent "$app" "$package"
