@echo off
rem Starts the launcher, with an archive of its classes that it keeps up to date.
setlocal
set "jar=%~dp0..\parlor.jar"
set "cache=%~dp0..\cache"

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if exist "%~dp0..\runtime\bin\java.exe" set "java=%~dp0..\runtime\bin\java.exe"

set "version=0"
for /f "tokens=2-4" %%a in ('call "%java%" -fullversion ^<nul 2^>^&1') do if "%%a %%b"=="full version" set "version=%%~c"
for /f "delims=.+-" %%a in ("%version%") do set "major=%%a"
if %major% geq 17 goto found
if %major% gtr 0 echo parlor: "%java%" is Java %version%, which is too old.>&2
echo parlor: Java 17 or newer is needed; install it, or set JAVA_HOME.>&2
exit /b 1

:found
rem A double-click should not wait for the archive.
if "%~1"=="serve" goto ready
set "made="
if exist "%cache%\made-for" set /p made=<"%cache%\made-for"
for %%a in ("%jar%") do set "wanted=%version% %%~za %%~ta"
if "%made%"=="%wanted%" goto ready
"%java%" -cp "%jar%" dev.parlor.launcher.startup.StartCache "%cache%\classes.jsa" <nul >nul 2>&1
if not errorlevel 1 >"%cache%\made-for" echo %wanted%

:ready
rem The script for other systems gives the reasons for these.
set "tuning=-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=4 -Xms40m -Xmn24m"
set "use=-XX:SharedArchiveFile"
if "%~1"=="serve" set "use=-Dparlor.archive"
if "%~1"=="tool" set "tuning="
if "%~1"=="serve" set "tuning=-XX:TieredStopAtLevel=1 -XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockExperimentalVMOptions -Xms48m -XX:NewRatio=7 -XX:MinHeapFreeRatio=20 -XX:MaxTenuringThreshold=0 -XX:G1HeapRegionSize=1m -XX:G1ExpandByPercentOfAvailable=0 -XX:-G1UseAdaptiveIHOP -XX:InitiatingHeapOccupancyPercent=68 -XX:+UseCompactObjectHeaders"

rem The console's own code page lacks most letters. It outlives this script, so it is put back.
set "page="
for /f "tokens=2 delims=:." %%a in ('chcp ^<nul') do set "page=%%a"
chcp 65001 <nul >nul
"%java%" "%use%=%cache%\classes.jsa" -Xlog:disable -XX:-UsePerfData -XX:+UseG1GC %tuning% -jar "%jar%" %*
set "status=%errorlevel%"
if defined page chcp %page% <nul >nul
exit /b %status%
