@echo off
rem Starts the game on the Java runtime that comes with it.
setlocal
set "root=%~dp0.."
"%root%\runtime\bin\java.exe" "@%root%\bin\jvm.options" %REVOLVE_JAVA_OPTIONS% -jar "%root%\lib\start.jar" %*
exit /b %errorlevel%
