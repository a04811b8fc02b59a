#include "game/menus/records.h"

#include "engine/memory.h"
#include "game/core/game.h"
#include "game/menus/scenes.h"
#include "game/ui/page.h"
#include "game/ui/text_format.h"

#define ROW_WIDTH 268.0f
#define ROW_HEIGHT 28.0f
#define ROW_SPACING 31.0f
#define FIRST_ROW_Y 371.0f

static const UiPicture MEDALS[] = {UI_MEDAL_1, UI_MEDAL_2, UI_MEDAL_3};

enum { LAST_GAME = -1 };

typedef struct RecordsPage {
    Form form;
    BoardId tab;
    int chosen; /* the place of the record whose replay is offered, or LAST_GAME */
    Node *title;
    MenuItem *rows[BOARD_SIZE], *last_game;
} RecordsPage;

static const Board *board_shown(const Scene *scene) {
    const RecordsPage *page = scene->state;
    return &game_of(scene)->profile.records.boards[page->tab];
}

static void show_tab(Scene *scene) {
    const RecordsPage *page = scene->state;
    const Board *board = board_shown(scene);
    label_set_text(page->title, BOARDS[page->tab].title);
    for (int place = 0; place < BOARD_SIZE; place++) {
        page->rows[place]->node->visible = place < board->count;
        page->rows[place]->enabled = board->records[place].has_replay;
    }
    form_enable(page->last_game, game_of(scene)->profile.has_last_replay[BOARDS[page->tab].mode]);
}

static void turn_tab(MenuItem *item, int step) {
    RecordsPage *page = form_scene(item)->state;
    /* A board that is not an open one is shown only if there is something on it. */
    do {
        page->tab = (BoardId)(((int)page->tab + step + BOARD_COUNT) % BOARD_COUNT);
    } while (BOARDS[page->tab].use != BOARD_OPEN && board_shown(form_scene(item))->count == 0);
    page->form.menu.focus = &page->form.menu.items[0];
    show_tab(form_scene(item));
}

static void tab_chosen(MenuItem *item) {
    turn_tab(item, form_step_chosen(&game_of(form_scene(item))->controls, 100));
}

static void choose_replay(MenuItem *item) {
    RecordsPage *page = form_scene(item)->state;
    page->chosen = item->tag;
    scene_push(form_scene(item)->manager, "replay-choice");
}

ReplayChoice records_chosen_replay(const Scene *records) {
    const RecordsPage *page = records->state;
    ReplayChoice choice = {.board = page->tab, .replay.mode = BOARDS[page->tab].mode};
    if (page->chosen != LAST_GAME) {
        choice.record = &board_shown(records)->records[page->chosen];
        choice.replay.id = choice.record->id;
    }
    return choice;
}

static void show_screenshots(MenuItem *item) {
    game_of(form_scene(item))->cues.requests |= REQUEST_SHOW_SCREENSHOTS;
}

/* A snail marks a slowed game, and a bomb the automatic one. */
static void draw_assists(DrawList *list, const Record *record, Vec2 place) {
    bool is_slowed = record->speed < FULL_SPEED;
    float apart = is_slowed && record->auto_bomb ? 7 : 0;
    if (is_slowed) {
        draw_quad(list, quad_of(&UI_ART[UI_SNAIL], vec2(place.x - apart, place.y + 6)));
    }
    if (record->auto_bomb) {
        Quad bomb = quad_of(&UI_ART[UI_BOMB], vec2(place.x + apart, place.y + 6));
        bomb.size = vec2(14, 14);
        draw_quad(list, bomb);
    }
    if (is_slowed || record->auto_bomb) {
        draw_text(list, &FONT_SMALL, is_slowed ? format_text("%d%%", record->speed).text : "auto",
                  vec2(place.x, place.y - 6), 0.5f, COLOR_MUTED);
    }
}

static void draw_record(DrawList *list, Measure measure, const Record *record, int place) {
    float y = FIRST_ROW_Y - (float)place * ROW_SPACING;
    if (place < COUNT_OF(MEDALS)) {
        draw_quad(list, quad_of(&UI_ART[MEDALS[place]], vec2(40, y)));
    } else {
        draw_text(list, &FONT_SMALL, format_text("%d", place + 1).text, vec2(40, y), 0.5f,
                  COLOR_MUTED);
    }
    ShortText score = format_score(record->score);
    draw_text(list, &FONT_MEDIUM, record->initials, vec2(52, y), 0, COLOR_WHITE);
    draw_text(list, record->score < 10000000 ? &FONT_MEDIUM : &FONT_SMALL, score.text, vec2(178, y),
              1, COLOR_GOLD);
    draw_text(list, &FONT_SMALL, format_reach(record, measure).text, vec2(272, y + 6), 1,
              COLOR_WHITE);
    draw_text(list, &FONT_SMALL, record->date, vec2(272, y - 6), 1, COLOR_MUTED);
    draw_assists(list, record, vec2(194, y));
    if (record->has_replay) {
        draw_quad(list, quad_of(&UI_ART[UI_FILM], vec2(282, y)));
    }
}

static void paint_board(const Node *node, DrawList *list) {
    const Scene *scene = node->owner;
    const RecordsPage *page = scene->state;
    const Board *board = board_shown(scene);
    for (int place = 0; place < board->count; place++) {
        draw_record(list, BOARDS[page->tab].measure, &board->records[place], place);
    }
    if (board->count == 0) {
        draw_quad(list, quad_of(&UI_ART[UI_MEDAL_1], vec2(160, 270)));
        draw_text(list, &FONT_MEDIUM, "No records yet", vec2(160, 242), 0.5f, COLOR_WHITE);
        draw_text(list, &FONT_SMALL, "The ten best scores will be kept here", vec2(160, 220), 0.5f,
                  COLOR_MUTED);
    }
}

static void add_tabs(RecordsPage *page) {
    MenuItem *tabs = form_add_row(&page->form, vec2(160, 408), vec2(ROW_WIDTH, 30), tab_chosen);
    tabs->adjust = turn_tab;
    form_use_wheel(&page->form, tabs);
    page->title = text_add(tabs->node, &FONT_MEDIUM, "", vec2(ROW_WIDTH / 2, 15), 0.5f, COLOR_GOLD);
    sprite_add(tabs->node, 0, &UI_ART[UI_ARROW], vec2(16, 15))->scale.x = -1;
    sprite_add(tabs->node, 0, &UI_ART[UI_ARROW], vec2(ROW_WIDTH - 16, 15));
}

static void enter(Scene *scene) {
    RecordsPage *page = scene->state;
    Form *form = &page->form;
    page_add(scene, "Records");
    form_init(form, scene, &game_of(scene)->cues);
    add_tabs(page);
    for (int place = 0; place < BOARD_SIZE; place++) {
        Vec2 centre = vec2(160, FIRST_ROW_Y - (float)place * ROW_SPACING);
        page->rows[place] = form_add_row(form, centre, vec2(ROW_WIDTH, ROW_HEIGHT), choose_replay);
        page->rows[place]->tag = place;
        page->rows[place]->adjust = turn_tab;
    }
    page->last_game = form_add_button(form, "Last game", vec2(90, 52), 120, choose_replay);
    page->last_game->tag = LAST_GAME;
    form_add_button(form, "Screenshots", vec2(224, 52), 132, show_screenshots);
    form_add_back(form);
    node_add(scene->root, FORM_Z + 1)->paint = paint_board;
    show_tab(scene);
}

const SceneType RECORDS_SCENE = {.name = "records",
                                 .state_size = sizeof(RecordsPage),
                                 .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                                 .enter = enter,
                                 .input = form_scene_input,
                                 .draw = page_draw};
