@echo off
rem Starts the launcher.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -jar "%~dp0..\parlor.jar" %*
exit /b %errorlevel%
