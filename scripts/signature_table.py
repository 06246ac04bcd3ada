"""Writes op signatures as a Python module, naming each distinct part once so that it imports quickly."""

from collections.abc import Mapping, Sequence

from schemagraph.ops.signature import Signature


def signature_module(source: str, signatures: Mapping[tuple[str, str], Sequence[Signature]], **more) -> str:
    """A module with `SIGNATURES` by (domain, op), oldest first, and a constant for each keyword."""
    names: dict[str, str] = {}

    def shared(code: str) -> str:
        return names.setdefault(code, f"_{len(names)}")

    def parameters(listed) -> str:
        types = [shared(f"frozenset({sorted(each.types)})") for each in listed]
        codes = [
            f"P({p.name!r}, {allowed}, {p.variable!r}, {p.arity!r})" for p, allowed in zip(listed, types)
        ]
        return shared(f"({''.join(f'{shared(code)}, ' for code in codes)})")

    def attributes(specs) -> str:
        entries = [f"{name!r}: {shared(f'A{tuple(spec)!r}')}" for name, spec in sorted(specs.items())]
        return shared(f"{{{', '.join(entries)}}}")

    def signature(each: Signature) -> str:
        parts = [each.since, parameters(each.inputs), parameters(each.outputs), attributes(each.attributes)]
        return f"S({', '.join(map(str, [*parts, *each[4 : 9 if each.unenforced else 8]]))})"

    rows = [
        f"    {key!r}: ({''.join(f'{signature(each)}, ' for each in versions)}),"
        for key, versions in sorted(signatures.items())
    ]
    return "\n".join(
        [
            f'"""Op signatures, generated from {source}. Do not edit."""',
            "from math import inf",
            "from schemagraph.ops.signature import AttributeSpec as A, Parameter as P, Signature as S",
            *(f"{name} = {code}" for code, name in names.items()),
            *(f"{name} = {value!r}" for name, value in more.items()),
            "SIGNATURES: dict[tuple[str, str], tuple[S, ...]] = {",
            *rows,
            "}\n",
        ]
    )
