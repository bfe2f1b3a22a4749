#!/bin/sh
# Plays a tournament as a Slurm job array, and merges the parts once all have ended:
#
#     ./slurm.sh 50 hand-ins.zip --game uno --opponents 20 --seed 1
#
# The first word is the number of parts, and the rest goes to "spieltisch tournament". Run it in a
# folder that all nodes share. SBATCH_PARTITION and SBATCH_ACCOUNT say where the jobs run.
set -eu
parts=$1
shift
export SPIELTISCH="${SPIELTISCH:-npx spieltisch}"
mkdir -p logs

array=$(sbatch --parsable --array="1-$parts" --cpus-per-task="${CPUS:-2}" --time="${TIME:-4:00:00}" \
  --output=logs/part-%a.txt /dev/stdin "$parts" "$@" <<'JOB'
#!/bin/sh
parts=$1
shift
# A node has more cores than this job may use.
exec $SPIELTISCH tournament "$@" --shard "$SLURM_ARRAY_TASK_ID/$parts" \
  --workers "$SLURM_CPUS_PER_TASK" --out results
JOB
)

# After any end, so that its log names the parts that have failed.
sbatch --dependency="afterany:${array%;*}" --time=1:00:00 --output=logs/merge.txt \
  --wrap="$SPIELTISCH merge results ${MERGE_FLAGS:-}"
