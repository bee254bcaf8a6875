#pragma once

#include <bough/core.hpp>

#include <bough/formats/diagrams.hpp>
#include <bough/formats/explain.hpp>
#include <bough/formats/field_text.hpp>
#include <bough/formats/load.hpp>
#include <bough/formats/restore.hpp>
#include <bough/formats/save.hpp>
#include <bough/formats/trace_writer.hpp>
#include <bough/formats/tree.hpp>
#include <bough/formats/unrecognized.hpp>
