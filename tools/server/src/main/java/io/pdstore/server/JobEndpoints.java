package io.pdstore.server;

import io.pdstore.Database;
import io.pdstore.Diagnosis;
import io.pdstore.JobInfo;
import io.pdstore.SlotUse;
import java.time.Instant;
import java.util.List;
import org.eclipse.jetty.http.HttpStatus;
import tools.jackson.core.JsonGenerator;

/** The job log. Unlike SQL on {@code information_schema}, these calls are no jobs, so a page can poll them. */
record JobEndpoints(Database database) {
    void list(Exchange exchange) {
        List<JobInfo> jobs = database.jobs().list(exchange.number("limit", 100, 10_000));
        exchange.sendJson(json -> Json.writeObjects(json, "jobs", jobs, job -> write(json, job)));
    }

    void describe(Exchange exchange) {
        String id = exchange.parameter("id");
        JobInfo job = database.jobs().find(id);
        if (job == null) throw new Refusal(HttpStatus.NOT_FOUND_404, "The job log has no job " + id);
        exchange.sendJson(json -> write(json, job));
    }

    void timeline(Exchange exchange) {
        Instant now = Instant.now();
        List<SlotUse> uses = database.jobs().timeline(now.minusSeconds(exchange.number("seconds", 300, 86_400)));
        exchange.sendJson(json -> {
            json.writeNumberProperty("now", now.getEpochSecond());
            json.writeNumberProperty("slots", database.settings().threads());
            Json.writeObjects(json, "uses", uses, use -> {
                json.writeNumberProperty("second", use.second().getEpochSecond());
                json.writeStringProperty("project", use.project());
                json.writeStringProperty("reservation", use.reservation());
                json.writeNumberProperty("slots", use.slots());
            });
        });
    }

    void compare(Exchange exchange) {
        Diagnosis diagnosis = database.jobs().compare(exchange.parameter("slow"), exchange.parameter("fast"));
        exchange.sendJson(json -> {
            json.writeStringProperty("summary", diagnosis.summary());
            Json.writeObjects(json, "findings", diagnosis.findings(), finding -> {
                json.writeStringProperty("cause", finding.cause().label());
                Json.writeMillis(json, "millis", finding.nanos());
                json.writeStringProperty("evidence", finding.evidence());
            });
            Json.writeObjects(json, "jobs", List.of(diagnosis.slow(), diagnosis.fast()), job -> write(json, job));
        });
    }

    void cancel(Exchange exchange) {
        String id = exchange.parameter("id");
        if (!database.jobs().cancel(id))
            throw new Refusal(HttpStatus.NOT_FOUND_404, "No job " + id + " is running in this server");
        exchange.sendJson(json -> json.writeStringProperty("cancelled", id));
    }

    private static void write(JsonGenerator json, JobInfo job) {
        json.writeStringProperty("id", job.id());
        json.writeStringProperty("sql", job.sql());
        json.writeStringProperty("project", job.project());
        json.writeStringProperty("reservation", job.reservation());
        json.writeStringProperty("priority", job.priority().label());
        json.writeStringProperty("state", job.state().label());
        json.writeStringProperty("created", job.created().toString());
        json.writeStringProperty("error", job.error());
        Json.writeMillis(json, "queueMillis", job.queueNanos());
        Json.writeMillis(json, "runMillis", job.runNanos());
        Json.writeMillis(json, "slotMillis", job.slotNanos());
        Json.writeMillis(json, "slotWaitMillis", job.slotWaitNanos());
        json.writeNumberProperty("bytesProcessed", job.bytesProcessed());
        Json.writeStats(json, job.stats());
        Json.writeObjects(json, "stages", job.stages(), stage -> {
            json.writeStringProperty("name", stage.name());
            json.writeNumberProperty("parts", stage.parts());
            Json.writeMillis(json, "startMillis", stage.startNanos());
            Json.writeMillis(json, "millis", stage.nanos());
            Json.writeMillis(json, "slotMillis", stage.slotNanos());
        });
    }
}
