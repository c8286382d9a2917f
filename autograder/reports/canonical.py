"""Python source in one fixed form, without what is easiest to change in a copy.

A lexer alone is fooled by a variable renamed to `next`, by dropped annotations and by a formatter.
"""

import ast
import warnings
from collections.abc import Iterator

LineMap = dict[int, range]  # from a line of the new text to lines of the old, counting from 1


def canonical(source: str) -> tuple[str, LineMap]:
    """The source with one name for all its variables, and no docstrings or annotations.

    Source that does not parse comes back as it is.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            text = ast.unparse(_Plain(tree).visit(tree))
            pairs = zip(_statements(ast.parse(text)), _statements(tree))
        return text, {new.lineno: _own_lines(old) for new, old in pairs}
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return source, {n: range(n, n + 1) for n in range(1, source.count("\n") + 2)}


class _Plain(ast.NodeTransformer):
    def __init__(self, tree: ast.AST) -> None:
        self._bound = set(filter(None, map(_name_bound_by, ast.walk(tree))))

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Name("v", node.ctx) if node.id in self._bound else node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg("v")

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        return ast.keyword(node.arg and "v", self.visit(node.value))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Expr(node.target)
        return self.generic_visit(ast.copy_location(plain, node))

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.stmt | ast.excepthandler) and getattr(node, "body", None) == []:
            vars(node)["body"] = [ast.copy_location(ast.Pass(), node)]
        return node


def _name_bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return node.id
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return node.name
    return node.arg if isinstance(node, ast.arg) else None


def _statements(tree: ast.AST) -> Iterator[ast.stmt]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.stmt))


def _own_lines(statement: ast.stmt) -> range:
    """A simple statement's lines, or the first line of a compound one."""
    last = statement.lineno if hasattr(statement, "body") else statement.end_lineno
    return range(statement.lineno, (last or statement.lineno) + 1)
