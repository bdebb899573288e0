package io.pdstore.server;

import io.pdstore.CancelledException;
import io.pdstore.Database;
import io.pdstore.QueueFullException;
import io.pdstore.codec.CorruptDataException;
import io.pdstore.codec.PdStoreException;
import io.pdstore.exec.sql.SqlException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Takes each request past the guard to its endpoint, and turns failures into statuses. */
final class Router extends Handler.Abstract {
    private record Route(String method, Consumer<Exchange> endpoint) {}

    private final Guard guard;
    private final Map<String, Route> routes;
    private final Route assets = new Route("GET", Assets::serve);

    Router(Database database, ServerOptions options) {
        guard = new Guard(options.token());
        QueryEndpoint queries = new QueryEndpoint(database, options.timeout());
        TableEndpoints tables = new TableEndpoints(database.store());
        JobEndpoints jobs = new JobEndpoints(database);
        routes = Map.of(
                "/health",
                        new Route(
                                "GET", exchange -> exchange.sendJson(json -> json.writeStringProperty("status", "ok"))),
                "/api/query", new Route("POST", queries::run),
                "/api/tables", new Route("GET", tables::list),
                "/api/table", new Route("GET", tables::describe),
                "/api/jobs", new Route("GET", jobs::list),
                "/api/job", new Route("GET", jobs::describe),
                "/api/jobs/timeline", new Route("GET", jobs::timeline),
                "/api/jobs/compare", new Route("GET", jobs::compare),
                "/api/jobs/cancel", new Route("POST", jobs::cancel));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Exchange exchange = new Exchange(request, response, callback);
        try {
            guard.checkSite(request);
            if (exchange.path().startsWith("/api/")) guard.checkToken(request);
            Route route = routes.getOrDefault(exchange.path(), assets);
            String method = request.getMethod().equals("HEAD") ? "GET" : request.getMethod();
            if (!route.method.equals(method)) {
                exchange.header(HttpHeader.ALLOW, route.method);
                throw new Refusal(HttpStatus.METHOD_NOT_ALLOWED_405, "Use " + route.method + " for " + exchange.path());
            }
            route.endpoint.accept(exchange);
        } catch (RuntimeException failure) {
            fail(exchange, failure);
        }
        return true;
    }

    private static void fail(Exchange exchange, RuntimeException failure) {
        if (exchange.isCommitted()) {
            exchange.breakOff(failure);
            return;
        }
        int status = status(failure);
        boolean isBug = status == HttpStatus.INTERNAL_SERVER_ERROR_500 && !(failure instanceof PdStoreException);
        if (isBug)
            System.getLogger("pdstore").log(System.Logger.Level.ERROR, "Cannot answer " + exchange.path(), failure);
        if (status == HttpStatus.UNAUTHORIZED_401) exchange.header(HttpHeader.WWW_AUTHENTICATE, "Bearer");
        if (status == HttpStatus.SERVICE_UNAVAILABLE_503) exchange.header(HttpHeader.RETRY_AFTER, "1");
        exchange.sendJson(status, json -> {
            json.writeStringProperty("error", isBug ? "Internal error: " + failure : failure.getMessage());
            if (failure instanceof SqlException sql) json.writeNumberProperty("position", sql.position());
        });
    }

    private static int status(RuntimeException failure) {
        return switch (failure) {
            case Refusal refusal -> refusal.status();
            case QueueFullException _ -> HttpStatus.SERVICE_UNAVAILABLE_503;
            case CancelledException stop -> stop.timedOut() ? HttpStatus.GATEWAY_TIMEOUT_504 : HttpStatus.CONFLICT_409;
            case CorruptDataException _ -> HttpStatus.INTERNAL_SERVER_ERROR_500;
            case PdStoreException _ -> HttpStatus.BAD_REQUEST_400;
            case HttpException malformed -> malformed.getCode();
            default -> HttpStatus.INTERNAL_SERVER_ERROR_500;
        };
    }

    /** Gives the errors that Jetty finds by itself the same form as all others. */
    static boolean answerMalformed(Request request, Response response, Callback callback) {
        String message = Objects.toString(
                request.getAttribute(ErrorHandler.ERROR_MESSAGE), HttpStatus.getMessage(response.getStatus()));
        new Exchange(request, response, callback)
                .sendJson(response.getStatus(), json -> json.writeStringProperty("error", message));
        return true;
    }
}
