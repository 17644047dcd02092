# The checks of other ways to install. .ci/run reads this file, and calls each one in a fresh clone.

# Whole games on a drawn board in Chromium, uploads and downloads, a map from a file, and tables of results.
played=(tests/browser/test_borders.py tests/browser/test_decks.py tests/browser/test_maps.py tests/lab/test_simulation.py)

# By way of the source archive, so that it is checked too. No pins: this is what a stranger's pip would choose.
check_wheel() {
  cd ..
  uv build --python "$python" --out-dir dist clone
  uv venv --python "$python" env
  uv pip install --python env dist/*.whl
  env/bin/python clone/scripts/check_install.py wheel clone
}

# repo2docker accepts any requirements without trying them, so its steps are replayed over the versions in its base image.
check_binder() {
  cd ..
  uv venv --python "$python" repo2docker
  uv pip install --python repo2docker jupyter-repo2docker
  repo2docker/bin/repo2docker --no-build --user-id 1000 --user-name pupil clone >plan.log 2>&1 || { cat plan.log; return 1; }
  for step in binder/requirements.txt binder/postBuild "$(tr - = <clone/binder/runtime.txt)"; do
    grep -qF "$step" plan.log || { echo "repo2docker did not use $step" >&2; return 1; }
  done
  repo2docker/bin/python clone/.ci/binder_base.py clone/binder/runtime.txt >base.txt
  uv venv --python "$python" env
  uv pip install --python env -r base.txt
  uv pip install --python env -r clone/binder/requirements.txt
  env/bin/python -m pip check
  (cd clone && PATH=$PWD/../env/bin:$PATH quietly binder/postBuild)
  env/bin/python clone/scripts/check_install.py binder clone
}

# The lower bounds in pyproject.toml, with the newest of all that they depend on.
check_lowest() {
  uv venv --python "$python" ../env
  uv pip compile --python ../env --resolution lowest-direct --only-binary :all: pyproject.toml -o ../lowest.txt
  uv pip install --python ../env -c ../lowest.txt -e '.[test]'
  ../env/bin/python -m pytest -q "${played[@]}" tests/install/test_kernel.py
}

# What a teacher gets from python.org today.
check_newest() {
  if ! command -v micromamba >/dev/null; then
    echo "This check fetches Python from conda-forge. Install micromamba, and put it on the PATH." >&2
    return 1
  fi
  quietly micromamba create -y -p "$PWD/../python" -c conda-forge 'python>=3.15'
  ../python/bin/python --version
  quietly ../python/bin/python start.py test --collect-only
  ../python/bin/python start.py test -q "${played[@]}"
  # The adapters' libraries are built for a new Python months later. A newcomer must get the other tests meanwhile.
  CI='' ../python/bin/python start.py test -q tests/lab/adapters tests/test_docs.py -k 'adapter and not accepts'
}
