#include "physics/collide/ordering.h"

#include "base/memory.h"

#include <stdlib.h>

#define NO_NODE UINT32_MAX

typedef struct {
    uint32_t *neighbors;
    size_t capacity;
    uint32_t degree;
    uint32_t previous, next; /* among those of its degree */
    uint64_t mark;
} Node;

typedef struct {
    Node *nodes;
    uint32_t *first_of_degree;
    uint32_t least_degree; /* or less */
    uint64_t mark;
} Graph;

static void add_neighbor(Node *node, uint32_t neighbor)
{
    node->neighbors =
        memory_reserve(node->neighbors, &node->capacity, (size_t)node->degree + 1, sizeof neighbor);
    node->neighbors[node->degree++] = neighbor;
}

static void enlist(Graph *graph, uint32_t index)
{
    Node *node = &graph->nodes[index];
    node->previous = NO_NODE;
    node->next = graph->first_of_degree[node->degree];
    if (node->next != NO_NODE)
        graph->nodes[node->next].previous = index;
    graph->first_of_degree[node->degree] = index;
    if (node->degree < graph->least_degree)
        graph->least_degree = node->degree;
}

static void delist(Graph *graph, const Node *node)
{
    *(node->previous == NO_NODE ? &graph->first_of_degree[node->degree]
                                : &graph->nodes[node->previous].next) = node->next;
    if (node->next != NO_NODE)
        graph->nodes[node->next].previous = node->previous;
}

/* Drops `gone` and any repeats from its neighbours, and leaves itself and those that stay marked.
 */
static void prune(Graph *graph, Node *node, uint32_t gone)
{
    uint32_t kept = 0;
    node->mark = ++graph->mark;
    for (uint32_t i = 0; i < node->degree; i++) {
        const uint32_t neighbor = node->neighbors[i];
        if (neighbor != gone && graph->nodes[neighbor].mark != graph->mark)
            node->neighbors[kept++] = neighbor;
        graph->nodes[neighbor].mark = graph->mark;
    }
    node->degree = kept;
}

/* Its neighbours become each other's. */
static uint32_t eliminate_least(Graph *graph)
{
    while (graph->first_of_degree[graph->least_degree] == NO_NODE)
        graph->least_degree++;
    const uint32_t index = graph->first_of_degree[graph->least_degree];
    const Node *gone = &graph->nodes[index];
    delist(graph, gone);
    for (uint32_t i = 0; i < gone->degree; i++) {
        Node *node = &graph->nodes[gone->neighbors[i]];
        delist(graph, node);
        prune(graph, node, index);
        for (uint32_t j = 0; j < gone->degree; j++)
            if (graph->nodes[gone->neighbors[j]].mark != graph->mark)
                add_neighbor(node, gone->neighbors[j]);
        enlist(graph, gone->neighbors[i]);
    }
    return index;
}

static int compare_steps(const void *left, const void *right)
{
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

Ordering ordering_of_least_degree(uint32_t count, const Pair *edges, size_t edge_count)
{
    Graph graph = {.nodes = memory_zeroed(count, sizeof(Node)),
                   .first_of_degree = memory_aligned(count, sizeof(uint32_t))};
    Ordering ordering = {.order = memory_aligned(count, sizeof(uint32_t)),
                         .steps = memory_aligned(count, sizeof(uint32_t)),
                         .starts = memory_zeroed((size_t)count + 1, sizeof(uint32_t))};
    for (const Pair *edge = edges; edge < edges + edge_count; edge++) {
        add_neighbor(&graph.nodes[edge->a], edge->b);
        add_neighbor(&graph.nodes[edge->b], edge->a);
    }
    for (uint32_t i = 0; i < count; i++)
        graph.first_of_degree[i] = NO_NODE;
    for (uint32_t i = 0; i < count; i++) {
        prune(&graph, &graph.nodes[i], NO_NODE);
        enlist(&graph, i);
    }
    for (uint32_t step = 0; step < count; step++) {
        const uint32_t index = ordering.order[step] = eliminate_least(&graph);
        ordering.steps[index] = step;
        ordering.starts[step + 1] = ordering.starts[step] + graph.nodes[index].degree;
    }
    ordering.later = memory_aligned(ordering.starts[count], sizeof(uint32_t));
    for (uint32_t step = 0; step < count; step++) {
        const Node *node = &graph.nodes[ordering.order[step]];
        uint32_t *later = ordering.later + ordering.starts[step];
        for (uint32_t i = 0; i < node->degree; i++)
            later[i] = ordering.steps[node->neighbors[i]];
        qsort(later, node->degree, sizeof *later, compare_steps);
        free(node->neighbors);
    }
    free(graph.nodes);
    free(graph.first_of_degree);
    return ordering;
}
