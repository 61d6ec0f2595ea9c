"""Says what this Python is, and which modules each package that is named has."""

import json
import os
import site
import sys


def modules_of(package: str) -> list[str]:
    """Empty if it is not installed."""
    from importlib import metadata

    try:
        files = metadata.distribution(package).files or []
    except metadata.PackageNotFoundError:
        return []
    # Debian's packages list no files.
    tops = {file.parts[0].split(".")[0] for file in files} | {package.lower().replace("-", "_")}
    return sorted(top for top in tops if top.isidentifier())


def main() -> None:
    folders = [*site.getsitepackages(), site.getusersitepackages()]
    packages = [it for it in sys.path if it in folders]
    facts = {
        "program": os.path.realpath(getattr(sys, "_base_executable", sys.executable)),
        "version": sys.version.split()[0],
        "standard_folders": [os.path.dirname(os.__file__), os.path.join(sys.base_prefix, "lib")],
        "package_folders": packages,
        "modules": {package: modules_of(package) for package in sys.argv[1:]},
    }
    print(json.dumps(facts))
