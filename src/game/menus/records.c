#include "engine/memory.h"
#include "game/core/game.h"
#include "game/menus/scenes.h"
#include "game/ui/page.h"
#include "game/ui/text_format.h"

#define ROW_WIDTH 268.0f
#define ROW_HEIGHT 28.0f
#define ROW_SPACING 31.0f
#define FIRST_ROW_Y 371.0f

typedef struct Tab {
    ModeId mode;
    Difficulty difficulty;
} Tab;

static const Tab TABS[BOARD_COUNT] = {{.mode = MODE_CLASSIC},
                                      {.mode = MODE_ADVENTURE, .difficulty = DIFFICULTY_EASY},
                                      {.mode = MODE_ADVENTURE, .difficulty = DIFFICULTY_NORMAL},
                                      {.mode = MODE_ADVENTURE, .difficulty = DIFFICULTY_HARD},
                                      {.mode = MODE_ROOFTOPS}};

static const UiPicture MEDALS[] = {UI_MEDAL_1, UI_MEDAL_2, UI_MEDAL_3};

typedef struct RecordsPage {
    Form form;
    int tab;
    Node *title;
    MenuItem *rows[BOARD_SIZE], *last_game;
} RecordsPage;

static const Board *board_shown(const Scene *scene) {
    const RecordsPage *page = scene->state;
    Tab tab = TABS[page->tab];
    return &game_of(scene)->profile.records.boards[board_index(tab.mode, tab.difficulty)];
}

static void show_tab(Scene *scene) {
    const RecordsPage *page = scene->state;
    Tab tab = TABS[page->tab];
    ShortText title = format_text("%s", MODE_TITLES[tab.mode]);
    if (tab.mode == MODE_ADVENTURE) {
        title = format_text("%s: %s", MODE_TITLES[tab.mode], DIFFICULTY_TITLES[tab.difficulty]);
    }
    label_set_text(page->title, title.text);
    for (int place = 0; place < BOARD_SIZE; place++) {
        page->rows[place]->node->visible = place < board_shown(scene)->count;
        page->rows[place]->enabled = tab.mode == MODE_CLASSIC;
    }
    page->last_game->node->visible =
        tab.mode == MODE_CLASSIC && game_of(scene)->profile.has_last_replay;
}

static void turn_tab(MenuItem *item, int step) {
    RecordsPage *page = form_scene(item)->state;
    page->tab = (page->tab + step + BOARD_COUNT) % BOARD_COUNT;
    page->form.menu.focus = &page->form.menu.items[0];
    show_tab(form_scene(item));
}

static void tab_chosen(MenuItem *item) {
    turn_tab(item, form_step_chosen(&game_of(form_scene(item))->controls, 100));
}

static void watch(MenuItem *item) {
    const Scene *scene = form_scene(item);
    const RecordsPage *page = scene->state;
    Cues *cues = &game_of(scene)->cues;
    cues->requests |= REQUEST_OPEN_REPLAY;
    cues->replay_id = item == page->last_game ? 0 : board_shown(scene)->records[item->tag].id;
}

static ShortText format_how_far(ModeId mode, int how_far) {
    if (mode == MODE_CLASSIC) {
        return format_time(how_far);
    }
    if (mode == MODE_ROOFTOPS) {
        return format_text("%s m", format_score(how_far).text);
    }
    return how_far > ADVENTURE_STAGES ? format_text("Cleared") : format_text("Stage %d", how_far);
}

static void draw_record(DrawList *list, ModeId mode, const Record *record, int place) {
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
    draw_text(list, &FONT_SMALL, format_how_far(mode, record->how_far).text, vec2(272, y + 6), 1,
              COLOR_WHITE);
    draw_text(list, &FONT_SMALL, record->date, vec2(272, y - 6), 1, COLOR_MUTED);
    if (record->speed < FULL_SPEED) {
        draw_quad(list, quad_of(&UI_ART[UI_SNAIL], vec2(194, y + 6)));
        draw_text(list, &FONT_SMALL, format_text("%d%%", record->speed).text, vec2(194, y - 6),
                  0.5f, COLOR_MUTED);
    }
    if (mode == MODE_CLASSIC) {
        draw_quad(list, quad_of(&UI_ART[UI_FILM], vec2(282, y)));
    }
}

static void paint_board(const Node *node, DrawList *list) {
    const Scene *scene = node->owner;
    const RecordsPage *page = scene->state;
    const Board *board = board_shown(scene);
    for (int place = 0; place < board->count; place++) {
        draw_record(list, TABS[page->tab].mode, &board->records[place], place);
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
        page->rows[place] = form_add_row(form, centre, vec2(ROW_WIDTH, ROW_HEIGHT), watch);
        page->rows[place]->tag = place;
        page->rows[place]->adjust = turn_tab;
    }
    page->last_game = form_add_button(form, "Watch the last game", vec2(160, 50), 196, watch);
    page->last_game->adjust = turn_tab;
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
