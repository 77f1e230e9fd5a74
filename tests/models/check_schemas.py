"""Validates a submission bundle against KernelIndex's JSON Schemas, with another YAML reader."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml


def main(schema_folder: str, path: str) -> None:
    schemas = [json.loads(file.read_text()) for file in Path(schema_folder).glob("*.json")]
    validators = {
        schema["properties"]["kind"]["const"]: jsonschema.Draft202012Validator(schema)
        for schema in schemas
    }
    bundle = yaml.load(Path(path).read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    slugs = {project["metadata"]["name"] for project in bundle["projects"]}
    manifests = bundle["projects"] + bundle["operations"] + bundle["workloads"]
    for entry in bundle["implementations"]:
        if entry["projectSlug"] not in slugs:
            sys.exit(f"No project is named {entry['projectSlug']}")
        manifests.append(entry["manifest"])
    manifests += [run[key] for run in bundle["runs"] for key in ("run", "protocol", "environment")]
    for manifest in manifests:
        validators[manifest["kind"]].validate(manifest)
    print(f"{len(bundle['runs'])} runs are valid")


if __name__ == "__main__":
    main(*sys.argv[1:])
