#include <stdlib.h>

#include "squall/formats/map_level.h"
#include "squall/formats/parcels.h"
#include "squall/platform/worker.h"
#include "support/scratch.h"

enum {
    REFUSED = -1,
    ENDLESS = -2,
};

// Answers with the sum of all the numbers that it has been given.
static bool add(Errand *errand, Error *error)
{
    int *sum = errand->state;
    int number;
    PARCEL_TAKE(&errand->question, number);
    errand_report(errand, (WorkerProgress){number, "adding"});
    while (number == ENDLESS && !errand_is_called_off(errand)) {
        system_sleep(MILLISECONDS(1));
    }
    *sum += number > 0 ? number : 0;
    PARCEL_PUT(&errand->answer, *sum);
    return number != REFUSED || error_set(error, "refused");
}

static const WorkerType adder = {sizeof(int), .answer = add};

static void ask(Worker *worker, int number)
{
    Parcel question = {0};
    PARCEL_PUT(&question, number);
    worker_ask(worker, question);
}

// REFUSED if it fails.
static int await_sum(Worker *worker, Error *error)
{
    Parcel answer = {0};
    WorkerStatus status;
    while ((status = worker_collect(worker, &answer, error)) == WORKER_BUSY) {
        system_sleep(MILLISECONDS(1));
    }
    int sum = REFUSED;
    if (status == WORKER_ANSWERED) {
        PARCEL_TAKE(&answer, sum);
    }
    parcel_free(&answer);
    assert_int_equal(worker_collect(worker, &answer, error), WORKER_IDLE);
    return sum;
}

static void a_worker_keeps_its_state_through_answers_failures_and_being_called_off(void **state)
{
    (void)state;
    const Paths paths = {0};
    Error error;
    Worker *worker = worker_create(&adder, &paths);
    ask(worker, 3);
    assert_int_equal(await_sum(worker, &error), 3);
    assert_int_equal(worker_progress(worker).percent, 3);
    ask(worker, REFUSED);
    assert_int_equal(await_sum(worker, &error), REFUSED);
    assert_string_equal(error.text, "refused");

    ask(worker, ENDLESS);
    assert_int_equal(worker_collect(worker, &(Parcel){0}, &error), WORKER_BUSY);
    worker_call_off(worker);
    assert_int_equal(await_sum(worker, &error), 3);
    ask(worker, 4);
    assert_int_equal(await_sum(worker, &error), 7);
    ask(worker, ENDLESS);
    worker_destroy(worker);
}

static void a_level_and_its_proof_come_out_of_a_parcel_as_they_went_in(void **state)
{
    (void)state;
    const char *path = SOURCE_DIR "/levels/08-squall.tmj";
    Error error;
    Replay proof = {0};
    cJSON *tree = json_read_file(path, &error);
    assert_true(replay_load(&proof, SOURCE_DIR "/levels/08-squall.replay", &error));
    Parcel parcel = {0};
    parcel_put_level(&parcel, tree, path);
    parcel_put_replay(&parcel, &proof);
    char *printed = replay_print(&proof);
    cJSON_Delete(tree);

    Level *level = parcel_take_level(&parcel, &error);
    parcel_take_replay(&parcel, &proof);
    char *printed_again = replay_print(&proof);
    assert_int_equal(parcel.taken, parcel.size);
    assert_int_equal(level->hash, proof.level_hash);
    assert_string_equal(printed_again, printed);
    free(printed_again);
    free(printed);
    parcel_free(&parcel);
    replay_free(&proof);
    level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_worker_keeps_its_state_through_answers_failures_and_being_called_off),
        cmocka_unit_test(a_level_and_its_proof_come_out_of_a_parcel_as_they_went_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
