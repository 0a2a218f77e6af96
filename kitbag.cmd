@echo off
rem Runs Kitbag on Windows, and first sets up whatever it needs. A double click opens the editor.
rem No block is in brackets, because a folder's name may hold one, as in "kitbag (1)".
setlocal
set "here=%~dp0"
set "conda_env=%here%.conda-env"

rem cmd finds this file before the PATH, so hand over to an environment that the user activated.
set "python=%VIRTUAL_ENV%\Scripts\python.exe"
if defined VIRTUAL_ENV if exist "%VIRTUAL_ENV%\Scripts\kitbag.exe" goto run
set "python=%CONDA_PREFIX%\python.exe"
if defined CONDA_PREFIX if exist "%CONDA_PREFIX%\Scripts\kitbag.exe" goto run

set "python=%conda_env%\python.exe"
if not exist "%here%environment.yml" goto zipped
rem Packages that were installed for another Python must not stand in for Kitbag's.
set "PYTHONHOME="
set "PYTHONPATH="
set "PYTHONNOUSERSITE=1"
if not exist "%conda_env%\environment.yml" goto create
fc /b "%here%environment.yml" "%conda_env%\environment.yml" >nul
if not errorlevel 1 goto install

:create
rem Miniforge's installer does not put it on the PATH.
set "conda="
if defined CONDA_EXE call :consider "%CONDA_EXE%"
if defined MAMBA_EXE call :consider "%MAMBA_EXE%"
for %%n in (conda.exe micromamba.exe mamba.exe) do call :consider "%%~$PATH:n"
for %%n in (miniforge3 miniconda3 anaconda3) do call :look_for %%n
if not defined conda goto no_conda
echo Fetching Python and Pango into "%conda_env%". This happens once, and takes a few minutes. 1>&2
if exist "%conda_env%" rmdir /s /q "%conda_env%"
findstr /v /c:"- pip:" /c:"- --" "%here%environment.yml" >"%conda_env%.yml"
"%conda%" env create --yes --prefix "%conda_env%" --file "%conda_env%.yml" 1>&2
set "status=%errorlevel%"
del "%conda_env%.yml"
if not "%status%"=="0" goto not_fetched
copy /b /y "%here%environment.yml" "%conda_env%\environment.yml" >nul

:install
set "PATH=%conda_env%;%conda_env%\Library\bin;%PATH%"
"%python%" "%here%scripts\install.py" run
if errorlevel 1 goto failed

:run
set "KITBAG_LAUNCHER=.\kitbag"
if "%~1"=="" goto editor
if "%~1"=="edit" if not exist "%here%content\homebrew" mkdir "%here%content\homebrew"
"%python%" -P -m generator %*
exit /b %errorlevel%

:editor
cd /d "%here%"
if not exist content\homebrew mkdir content\homebrew
"%python%" -P -m generator edit
if errorlevel 1 goto failed
exit /b 0

:look_for
call :consider "%USERPROFILE%\%1\Scripts\conda.exe"
call :consider "%LOCALAPPDATA%\%1\Scripts\conda.exe"
call :consider "%ProgramData%\%1\Scripts\conda.exe"
call :consider "%SystemDrive%\%1\Scripts\conda.exe"
exit /b

:consider
if not defined conda if not "%~1"=="" if exist "%~1" set "conda=%~1"
exit /b

:zipped
echo Kitbag is still inside its ZIP file. Right-click that, choose Extract All, and use the new folder. 1>&2
goto failed

:no_conda
echo Kitbag needs Miniforge, which fetches Python and the other parts. 1>&2
echo Install it from https://github.com/conda-forge/miniforge, and try again. 1>&2
echo If you have it in an unusual folder, run this from the Miniforge Prompt. 1>&2
goto failed

:not_fetched
echo Python and Pango could not be fetched, for the reason above. 1>&2
echo docs\install.md says what to do, under "If it goes wrong". 1>&2

:failed
rem After a double click, the window would close before it could be read.
if "%~1"=="" pause
exit /b 1
