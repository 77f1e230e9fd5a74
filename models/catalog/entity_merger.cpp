#include "models/catalog/entity_merger.h"

#include <algorithm>
#include <set>

namespace ks {
namespace {

std::string labelOf(const WorkloadRecord &record)
{
    if (record.suiteCases > 0)
        return "suite of " + std::to_string(record.suiteCases);
    std::string label;
    for (const auto &[name, value] : record.axes)
        label += (label.empty() ? "" : " ") + name + '=' + std::to_string(value);
    return label;
}

std::string dtypesOf(const WorkloadRecord &record)
{
    std::set<std::string_view> distinct;
    for (const WorkloadRecord::Tensor &tensor : record.tensors)
        distinct.insert(tensor.dtype);
    std::string joined;
    for (const std::string_view dtype : distinct)
        joined.append(joined.empty() ? "" : " ").append(dtype);
    return joined;
}

template <typename T> Slice sliceFor(const std::vector<T> &all, std::size_t count)
{
    return {static_cast<std::uint32_t>(all.size()), static_cast<std::uint32_t>(count)};
}

} // namespace

void EntityMerger::add(const Batch &batch, std::uint32_t firstBlock)
{
    for (const OperationRecord &record : batch.operations) {
        OperationEntry &entry =
            m_catalog.operations[find(m_catalog.operations, m_operations, record.digest)];
        if (take(entry, record, firstBlock)) {
            entry.family = intern(record.family);
            entry.constants = addAxes(record.constants);
        }
    }
    for (const WorkloadRecord &record : batch.workloads)
        addWorkload(record, firstBlock);
    for (const ImplementationRecord &record : batch.implementations)
        addImplementation(record, firstBlock);
    for (const Record &record : batch.protocols)
        take(m_catalog.protocols[protocol(record.digest)], record, firstBlock);
    for (const EnvironmentRecord &record : batch.environments)
        addEnvironment(record, firstBlock);
    for (const ProjectRecord &record : batch.projects)
        m_projectNames.emplace(intern(record.id), intern(record.name));
    for (const SourceRecord &record : batch.sources)
        addSource(record);
    for (const ArtifactRecord &record : batch.artifacts) {
        m_catalog.artifacts.emplace(
            record.digest,
            ArtifactEntry{intern(record.mediaType), intern(record.uri), intern(record.licence)});
    }
}

bool EntityMerger::take(Entity &entity, const Record &record, std::uint32_t firstBlock)
{
    if (record.wrongDigest)
        m_misstated.insert(*record.wrongDigest);
    const std::pair<std::uint32_t, std::string_view> known(entity.manifest.size,
                                                           m_catalog.strings[entity.title]);
    if (entity.manifest && std::pair(record.text.size, std::string_view(record.title)) <= known)
        return false;
    entity.manifest = record.text;
    entity.manifest.block += firstBlock;
    entity.title = intern(record.title);
    return true;
}

Slice EntityMerger::addAxes(const AxisRecords &axes)
{
    const Slice slice = sliceFor(m_catalog.axes, axes.size());
    for (const auto &[name, value] : axes)
        m_catalog.axes.push_back({intern(name), value});
    return slice;
}

void EntityMerger::addWorkload(const WorkloadRecord &record, std::uint32_t firstBlock)
{
    const Index index = workload(record.digest);
    WorkloadEntry &entry = m_catalog.workloads[index];
    if (entry.operationName == 0)
        entry.operationName = intern(record.operationName);
    if (!take(entry, record, firstBlock))
        return;
    if (record.operation) {
        entry.operation = find(m_catalog.operations, m_operations, *record.operation);
        m_correctnessKeys[index] = record.correctnessKey;
    }
    entry.label = intern(labelOf(record));
    entry.dtypes = intern(dtypesOf(record));
    entry.suiteCases = record.suiteCases;
    entry.axes = addAxes(record.axes);
    entry.tensors = sliceFor(m_catalog.tensors, record.tensors.size());
    for (const WorkloadRecord::Tensor &tensor : record.tensors)
        m_catalog.tensors.push_back(
            {intern(tensor.name), intern(tensor.dtype), intern(tensor.shape)});
}

void EntityMerger::addImplementation(const ImplementationRecord &record, std::uint32_t firstBlock)
{
    const Index index = implementation(record.digest);
    ImplementationEntry &entry = m_catalog.implementations[index];
    if (take(entry, record, firstBlock))
        entry.revision = intern(record.revision);
    entry.isPyTorchModel |= record.isPyTorchModel;
    if (entry.project == 0)
        entry.project = intern(record.project);
    if (!record.projectId.empty())
        m_projectOfImplementation.emplace(index, intern(record.projectId));
}

void EntityMerger::addEnvironment(const EnvironmentRecord &record, std::uint32_t firstBlock)
{
    EnvironmentEntry &entry = m_catalog.environments[environment(record.digest)];
    if (!take(entry, record, firstBlock))
        return;
    entry.namesQueue = record.formFactor.starts_with("runner:");
    const bool hasFormFactor = !record.formFactor.empty() && !entry.namesQueue;
    if (record.product != "unknown")
        entry.gpu =
            intern(hasFormFactor ? record.product + ' ' + record.formFactor : record.product);
    if (record.architecture != "unknown")
        entry.architecture = intern(record.architecture);
}

Index EntityMerger::source(std::string_view slug)
{
    const StringId id = intern(slug);
    const auto [found, added] =
        m_sourcesBySlug.emplace(id, static_cast<Index>(m_catalog.sources.size()));
    if (added)
        m_catalog.sources.push_back({.slug = id});
    return found->second;
}

void EntityMerger::addSource(const SourceRecord &record)
{
    const Index index = source(record.slug);
    const auto fill = [this](StringId &field, const std::string &text) {
        field = field != 0 ? field : intern(text);
    };
    SourceEntry &entry = m_catalog.sources[index];
    fill(entry.name, record.name);
    fill(entry.licence, record.licence);
    fill(entry.attribution, record.attribution);
    fill(entry.url, record.url);
    fill(entry.terms, record.terms);
    if (!record.id.empty())
        m_sourcesById.emplace(intern(record.id), index);
}

std::optional<Index> EntityMerger::sourceWithId(StringId id) const
{
    const auto found = m_sourcesById.find(id);
    return found == m_sourcesById.end() ? std::nullopt : std::optional(found->second);
}

bool EntityMerger::isForged(const Entity &entity) const
{
    return !entity.manifest && m_misstated.contains(entity.digest);
}

void EntityMerger::finish()
{
    for (const auto &[index, id] : m_projectOfImplementation) {
        if (const auto name = m_projectNames.find(id); name != m_projectNames.end())
            m_catalog.implementations[index].project = name->second;
    }
    for (WorkloadEntry &entry : m_catalog.workloads) {
        if (entry.operation && m_catalog.operations[*entry.operation].manifest) {
            entry.operationName = m_catalog.operations[*entry.operation].title;
            entry.family = m_catalog.operations[*entry.operation].family;
        }
    }
}

} // namespace ks
