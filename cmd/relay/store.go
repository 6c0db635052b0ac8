//go:build !js

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// NATS keeps MQTT's state in these streams. It would make them without limits.
const (
	retainedStream = "$MQTT_rmsgs"
	sessionStream  = "$MQTT_sess"
)

// attemptTime bounds a request to the store. A cluster that is choosing a leader does not answer at all.
const attemptTime = 2 * time.Second

// A store is the broker's JetStream, while the relay starts.
type store struct {
	broker   *broker
	js       jetstream.JetStream
	settings settings
}

// prepareStore sets the store's limits, and returns once a subscriber would get every retained message.
func prepareStore(ctx context.Context, b *broker, s settings) error {
	conn, err := nats.Connect("", nats.InProcessServer(b.server), nats.UserInfo(userName, b.password), nats.Timeout(greetingTime))
	if err != nil {
		return err
	}
	defer conn.Close()
	js, err := jetstream.New(conn)
	if err != nil {
		return err
	}
	st := store{b, js, s}

	if err := st.retry(ctx, st.setLimits); err != nil {
		return err
	}
	var earlier []string
	err = st.retry(ctx, func(ctx context.Context) (err error) {
		earlier, err = st.consumers(ctx)
		return err
	})
	if err != nil {
		return err
	}
	if err := st.retry(ctx, st.startMQTT); err != nil {
		return err
	}
	return st.retry(ctx, func(ctx context.Context) error { return st.awaitIndex(ctx, earlier) })
}

// retry repeats a step until it succeeds. A relay in a cluster waits as long as
// the others take to start. One on its own gives up when the store refuses.
func (st store) retry(ctx context.Context, step func(context.Context) error) error {
	nextReport := time.Now().Add(10 * time.Second)
	for {
		attempt, cancel := context.WithTimeout(ctx, attemptTime)
		err := step(attempt)
		cancel()
		if err == nil {
			return nil
		}
		if _, refused := errors.AsType[*jetstream.APIError](err); refused && !st.settings.clustered() {
			return fmt.Errorf("preparing the store in %s: %w", st.settings.data, err)
		}
		if time.Now().After(nextReport) {
			log.Printf("The relay is still waiting for its store, or for most of its cluster: %v", err)
			nextReport = time.Now().Add(time.Minute)
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func (st store) setLimits(ctx context.Context) error {
	streams := []jetstream.StreamConfig{
		{Name: retainedStream, Subjects: []string{"$MQTT.rmsgs.>"}, MaxAge: st.settings.expiry, MaxBytes: int64(st.settings.storeMB) << 20},
		// A relay that is killed leaves a record of each session behind.
		{Name: sessionStream, Subjects: []string{"$MQTT.sess.>"}, MaxAge: 7 * 24 * time.Hour},
	}
	for _, stream := range streams {
		stream.MaxMsgsPerSubject = 1
		stream.Discard = jetstream.DiscardOld
		stream.Replicas = st.settings.copies()
		if _, err := st.js.CreateOrUpdateStream(ctx, stream); err != nil {
			return err
		}
	}
	return nil
}

// consumers returns the names of those that read the retained messages.
func (st store) consumers(ctx context.Context) ([]string, error) {
	stream, err := st.js.Stream(ctx, retainedStream)
	if err != nil {
		return nil, err
	}
	var names []string
	list := stream.ConsumerNames(ctx)
	for name := range list.Name() {
		names = append(names, name)
	}
	return names, list.Err()
}

// startMQTT connects once, since NATS sets MQTT up only for its first client.
func (st store) startMQTT(ctx context.Context) error {
	conn, err := st.broker.connect(maxKeepAlive)
	if err != nil {
		return err
	}
	defer conn.Close()
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	_, err = packets.ReadPacket(conn)
	return err
}

// awaitIndex waits for the consumer through which NATS learns which topics have a
// retained message. Until it has read them all, a subscriber may miss its own.
// Its name is random, so this takes each one in use that is not among the earlier.
func (st store) awaitIndex(ctx context.Context, earlier []string) error {
	names, err := st.consumers(ctx)
	if err != nil {
		return err
	}
	for _, name := range names {
		if slices.Contains(earlier, name) {
			continue
		}
		consumer, err := st.js.PushConsumer(ctx, retainedStream, name)
		if err != nil {
			return err
		}
		info := consumer.CachedInfo()
		if !st.broker.server.GlobalAccount().SubscriptionInterest(info.Config.DeliverSubject) {
			continue
		}
		if err := st.replicateIndex(ctx, info); err != nil {
			return err
		}
		if info.NumPending > 0 {
			return fmt.Errorf("%d retained messages are still to be read", info.NumPending)
		}
	}
	return nil
}

var errCopying = errors.New("the index of retained messages is being copied")

// replicateIndex fails until the consumer is on three relays. NATS puts it on any one, whose
// death would freeze this relay's index. While a relay is missing, asking for copies is enough.
func (st store) replicateIndex(ctx context.Context, info *jetstream.ConsumerInfo) error {
	if !st.settings.clustered() {
		return nil
	}
	if info.Config.Replicas != st.settings.copies() {
		info.Config.Replicas = st.settings.copies()
		_, err := st.js.UpdatePushConsumer(ctx, retainedStream, info.Config)
		return cmp.Or(err, errCopying)
	}
	if st.broker.server.NumRemotes() < len(st.settings.peers) || isSettled(info.Cluster) {
		return nil
	}
	return errCopying
}

// isSettled reports whether a leader has followers that are all up to date, and no change of members is under way.
func isSettled(cluster *jetstream.ClusterInfo) bool {
	isBehind := func(peer *jetstream.PeerInfo) bool { return !peer.Current }
	return cluster != nil && cluster.Desired == nil && len(cluster.Replicas) > 0 && !slices.ContainsFunc(cluster.Replicas, isBehind)
}
