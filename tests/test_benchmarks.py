"""The benchmarks are too slow to run here, but a rename must not leave one unable to start."""

import importlib
import pkgutil

import pytest

import benchmarks

MODULES = [each.name for each in pkgutil.iter_modules(benchmarks.__path__, "benchmarks.")]


@pytest.mark.parametrize("name", MODULES)
def test_each_benchmark_imports_and_says_what_it_measures(name):
    assert importlib.import_module(name).__doc__
