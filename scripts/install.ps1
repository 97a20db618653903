# Installs the footnote binary on Windows. Written for Windows PowerShell 5.1 and PowerShell 7.
#   FOOTNOTE_INSTALL_DIR    where to put it; default ~\.local\bin
#   FOOTNOTE_DOWNLOAD_URL   the address under which a release's archives and SHA256SUMS lie

# A block of its own keeps these settings out of the caller's session when the script is piped to Invoke-Expression.
& {
  $ErrorActionPreference = 'Stop'
  # The progress bar slows downloads badly in 5.1.
  $ProgressPreference = 'SilentlyContinue'

  # The release workflow fills this in for the published copy.
  $release_url = ''

  $url = if ($env:FOOTNOTE_DOWNLOAD_URL) { $env:FOOTNOTE_DOWNLOAD_URL.TrimEnd('/') } else { $release_url }
  if (-not $url) {
    throw 'footnote: this copy of the script names no release. Set FOOTNOTE_DOWNLOAD_URL to the address under which ' +
      'the archives and SHA256SUMS lie, or use the install.ps1 published with a release.'
  }
  if ($env:OS -ne 'Windows_NT') { throw 'footnote: on Linux and macOS, run install.sh.' }

  # A 32-bit shell finds the machine's architecture in the first variable.
  $machine = if ($env:PROCESSOR_ARCHITEW6432) { $env:PROCESSOR_ARCHITEW6432 } else { $env:PROCESSOR_ARCHITECTURE }
  $arch = @{ AMD64 = 'x86_64'; ARM64 = 'aarch64' }["$machine"]
  if (-not $arch) { throw "footnote: there is no build for Windows on $machine, only on x64 and arm64." }
  $archive = "footnote-$arch-pc-windows-msvc.zip"

  $dir = if ($env:FOOTNOTE_INSTALL_DIR) { $env:FOOTNOTE_INSTALL_DIR } else { Join-Path $HOME '.local/bin' }
  $dir = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($dir).TrimEnd('\', '/')
  $exe = Join-Path $dir 'footnote.exe'
  # Working inside the destination makes the last step a rename, so a running hook never meets half a binary.
  $work = [IO.Directory]::CreateDirectory((Join-Path $dir ".footnote.$([guid]::NewGuid())")).FullName

  try {
    foreach ($name in 'SHA256SUMS', $archive) {
      # Not -OutFile, which in 5.1 reads brackets in a path as wildcards.
      try { $response = Invoke-WebRequest -UseBasicParsing "$url/$name" }
      catch { throw "footnote: could not download $url/${name}: $($_.Exception.Message)" }
      [IO.File]::WriteAllBytes((Join-Path $work $name), $response.RawContentStream.ToArray())
    }
    $zip = Join-Path $work $archive
    $line = [IO.File]::ReadAllLines((Join-Path $work 'SHA256SUMS')) -match "\s\*?$([regex]::Escape($archive))$"
    if (-not $line) { throw "footnote: SHA256SUMS does not list $archive. Nothing was installed." }
    if ((Get-FileHash -Algorithm SHA256 -LiteralPath $zip).Hash -ne ($line[0] -split '\s')[0]) {
      throw "footnote: $archive does not match its SHA-256 sum. Nothing was installed."
    }

    Add-Type -AssemblyName System.IO.Compression.FileSystem
    [IO.Compression.ZipFile]::ExtractToDirectory($zip, $work)
    $new = Join-Path $work 'footnote.exe'
    try { & $new --version | Out-Null; $starts = $LASTEXITCODE -eq 0 } catch { $starts = $false }
    if (-not $starts) { throw 'footnote: the new binary does not start here. Nothing was installed.' }

    # Windows can rename a running program but not overwrite or delete it; a later run clears what is left.
    $old = "$exe.$([guid]::NewGuid()).old"
    if ([IO.File]::Exists($exe)) { [IO.File]::Move($exe, $old) }
    try { [IO.File]::Move($new, $exe) }
    catch {
      if ([IO.File]::Exists($old)) { [IO.File]::Move($old, $exe) }
      throw
    }
    foreach ($file in [IO.Directory]::GetFiles($dir, 'footnote.exe.*.old')) {
      Remove-Item -LiteralPath $file -Force -ErrorAction SilentlyContinue
    }
  } finally {
    Remove-Item -LiteralPath $work -Recurse -Force -ErrorAction SilentlyContinue
  }

  "Installed $exe"
  if (($env:PATH -split [IO.Path]::PathSeparator).TrimEnd('\', '/') -notcontains $dir) {
    "$dir is not on your PATH. Add it under 'Edit environment variables for your account' in the Start menu."
  }
  $found = Get-Command footnote.exe -ErrorAction SilentlyContinue
  $program = if ($found -and $found.Source -eq $exe) { 'footnote' } else { "& '$($exe.Replace("'", "''"))'" }
  'Now connect it to Claude Code:'
  "  $program install"
}
