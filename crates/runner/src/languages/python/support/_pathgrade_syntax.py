"""Prints the first syntax error in a student's main file, or in one that it surely imports."""

import _ast as ast  # It loads in a tenth of the time of `ast`.
import os
import sys
import warnings


def check(path: str, checked: set[str]) -> None:
    checked.add(path)
    with open(path, encoding="utf-8") as file:
        text = file.read()
    try:
        compile(text, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.exit(describe(path, text, error))
    # Most work is one file, which need not be parsed again for its imports.
    if os.listdir() == [path]:
        return
    tree = compile(text, path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, ast.Module)
    # An import in a block, such as that of `__main__`, may never be run.
    for statement in tree.body:
        names = [it.name for it in statement.names] if isinstance(statement, ast.Import) else []
        if isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            names = [statement.module, *(f"{statement.module}.{it.name}" for it in statement.names)]
        for other in (name.replace(".", "/") + ".py" for name in names):
            if other not in checked and os.path.isfile(other):
                check(other, checked)


def describe(path: str, text: str, error: Exception) -> str:
    kind = type(error).__name__
    if not isinstance(error, SyntaxError) or not error.lineno:
        return f"{path}: {kind}: {error}"
    line = "".join(text.split("\n")[error.lineno - 1 : error.lineno]).replace("\t", " ")
    pointer = " " * min((error.offset or 1) - 1, 200) + "^"
    return f"{path}:{error.lineno}: {kind}: {error.msg}\n    {line[:200]}\n    {pointer}"


def main() -> None:
    warnings.simplefilter("ignore")
    check(sys.argv[1], set())
